// Shows a game before Python is up: its table as it was left, or else a deal. It also makes the
// drawings' addresses, so that the real table reuses what this one has loaded.
// The syntax stays within ES2015, as in boot/page.js.
{
  const KEPT = "piece-by-piece:snapshot:table:";
  const PATIENCE_MS = 500; // A tab in the background draws nothing.
  const stage = document.getElementById("stage");
  const urls = new Map();
  let noted, shown, tapped;

  const artUrl = (name) => {
    if (!urls.has(name)) urls.set(name, URL.createObjectURL(new Blob([boot.drawings[name]], { type: "image/svg+xml" })));
    return urls.get(name);
  };

  // A digest of all that a table depends on. A kept table is shown only while this is the same.
  const stateOf = (child, game) => {
    const records = ["settings", "lock", "children"].map((name) => `device:${name}`).concat(`child:${child}:game:${game}`);
    const texts = records.map((name) => localStorage.getItem(`piece-by-piece:${name}`));
    const all = [child, release.id, boot.deviceLanguage, innerWidth, innerHeight].concat(texts).join();
    let digest = 0;
    for (let at = 0; at < all.length; at++) digest = (Math.imul(digest, 131) + all.charCodeAt(at)) | 0;
    return `${all.length} ${digest}`;
  };

  // In a template nothing loads, and the policy allows no `style` attribute even there.
  const parse = (markup) => {
    const template = document.createElement("template");
    template.innerHTML = markup.replace(/ (style|src)="/g, ' data-$1="');
    return template.content.firstChild;
  };

  // Play goes on without a stand-in where storage is blocked, full or damaged.
  const ifPossible = (action) => (...given) => {
    try {
      return action(...given);
    } catch (error) {
      return undefined;
    }
  };

  const keep = ifPossible(() => {
    if (!noted) return;
    const { markup, game, state } = noted;
    const [table, names] = [parse(markup), new Map(Array.from(urls, ([name, url]) => [url, name]))];
    noted = null;
    table.querySelectorAll("[data-not-kept]").forEach((secret) => (secret.textContent = ""));
    // Photos and towers are not in the bundle, and so are left out.
    table.querySelectorAll("img").forEach((image) => (image.dataset.src = names.get(image.dataset.src) || ""));
    localStorage.setItem(KEPT + game, JSON.stringify({ state, markup: table.outerHTML }));
  });

  const keptTable = ifPossible((child, game) => {
    const { state, markup } = JSON.parse(localStorage.getItem(KEPT + game));
    return state === stateOf(child, game) && navigator.serviceWorker.controller && parse(markup);
  });

  const put = (screen) => {
    if (shown || document.body.dataset.screen !== "loading") return;
    screen.classList.add("stand-in");
    screen.setAttribute("aria-hidden", true);
    document.getElementById("home").hidden = true;
    stage.append((shown = screen));
  };

  const noteTap = ({ target }) => {
    const button = target.closest("button[aria-label]");
    // A faded button, such as the claim, is not known to be on offer.
    if (tapped || !button || getComputedStyle(button).opacity < 1) return;
    tapped = button.getAttribute("aria-label");
    button.classList.add("landed");
  };

  const showTable = (inert) => {
    const table = document.adoptNode(inert);
    const all = (selector) => Array.from(table.querySelectorAll(selector));
    all("[data-style]").concat(table).forEach((each) => (each.style.cssText = each.dataset.style || ""));
    all("img").forEach((image) => image.dataset.src in boot.drawings && (image.src = artUrl(image.dataset.src)));
    all("button").forEach((button) => (button.tabIndex = -1));
    table.addEventListener("click", noteTap);
    addEventListener("resize", () => (table.hidden = true), { once: true }); // It was laid out for one size.
    put(table);
    const painted = (done) => requestAnimationFrame(() => setTimeout(done));
    return Promise.all(all("img[src]").map((image) => image.decode())).then(() => new Promise(painted));
  };

  const showDeal = (cover) => {
    const deal = Object.assign(document.createElement("section"), { className: "screen first-deal" });
    for (let card = 0; card < 5; card++) deal.append(cover.cloneNode());
    put(deal);
  };

  window.standIn = {
    artUrl,
    drawn: Promise.resolve(), // settles once a table that is on its way has been drawn

    show(child, game, cover) {
      const table = keptTable(child, game);
      if (!table) return cover && showDeal(cover);
      boot.art = boot.art || fetch("vendor/art.json").then((art) => art.json()).then((art) => (boot.drawings = art));
      const drawn = boot.art.then(() => showTable(table)).catch(() => {}); // boot/launch.js reports a failure.
      standIn.drawn = Promise.race([drawn, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    },

    // Python calls this whenever a table is at rest. It is written only when the table is left.
    note: ifPossible((table, child, game) => {
      noted = { markup: table.outerHTML, game, state: stateOf(child, game) };
    }),
    keep,

    // Takes the stand-in away, and returns the name of the button that was tapped on it, if any.
    drop() {
      const name = tapped || "";
      if (shown) shown.remove();
      shown = tapped = null;
      return name;
    },
  };

  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);
}
