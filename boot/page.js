// Draws the home screen and the failure screens, which cannot wait for Python.
// The syntax stays within ES2015, so that an old browser gets far enough to be told it is old.
{
  const release = window.release; // vendor/release.js, absent if it did not load
  const inlined = window.inlined; // boot/single-file.js: the address of each file by name
  const address = (name) => (inlined ? inlined[name] || "" : name);
  const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));
  const [stage, home, progress, failure] = all("#stage, #home, #start-progress, #start-failure");

  const read = (storage, name) => {
    try {
      return JSON.parse(window[storage].getItem(`piece-by-piece:device:${name}`));
    } catch (blockedOrDamaged) {
      return null;
    }
  };

  const languages = release ? release.languages : [["en", "English", "ltr"]];
  const known = (tag) =>
    typeof tag === "string" &&
    languages.find(([code]) => code.replace("_", "-").toLowerCase() === tag.replace("_", "-").toLowerCase());
  const wishes = Array.from(navigator.languages || []);
  const device = wishes.map((tag) => known(tag) || known(tag.split("-")[0])).find(Boolean) || known("en");
  const settings = read("localStorage", "settings") || {};
  const [language, , direction] = known(settings.language) || device;

  const lock = read("localStorage", "lock") || {};
  const bedtime = read("localStorage", "bedtime") || {};
  const hiddenByLock = [].concat((lock.is_on && lock.hidden) || []);
  const playing = read("sessionStorage", "playing") || read("localStorage", "playing") || {};

  // A hidden home screen's pictures are fetched only when it is shown.
  const setPicture = (within, name) =>
    Object.assign(within.querySelector("img"), { loading: home.hidden ? "lazy" : "eager", src: address(name) });

  const stampGame = ([id, title]) => {
    const game = document.importNode(all("#game-template")[0].content, true).querySelector(".game");
    game.dataset.game = id;
    setPicture(game, `vendor/covers/${id}.svg`);
    game.querySelector(".title").textContent = title;
    all("[data-home]", game).forEach((button) => (button.dataset.home += ` ${id}`));
    game.hidden = hiddenByLock.includes(id);
    game.querySelector(".round").hidden = Boolean(lock.is_on);
    all(".games")[0].appendChild(game);
  };

  const drawToy = (button) => {
    const name = button.dataset.home.split(" ")[1];
    button.hidden = hiddenByLock.includes(name) || Boolean(lock.is_on && "hasOwnRules" in button.dataset);
    setPicture(button, `vendor/toys/${name}.svg`);
  };

  // The English stays in the attribute, for Python to translate again when the language changes.
  const translate = () => {
    const messages = (release && release.messages[language]) || {};
    all("[data-text]").forEach((element) => {
      const english = (element.dataset.text = element.textContent);
      element.textContent = messages[english] || english;
    });
    all("[data-label]").forEach((element) => {
      element.setAttribute("aria-label", messages[element.dataset.label] || element.dataset.label);
    });
  };

  // Whether bedtime has come is for Python to say, so no game is shown early while one is set.
  const standInFor = (game, cover) => {
    if (!bedtime.morning) standIn.show(playing.child, game, cover);
  };

  const rememberTap = (event) => {
    const button = event.target.closest("[data-home]");
    if (button) all("[data-home]").forEach((each) => each.classList.toggle("pressed", each === button));
    const [action, game] = button ? button.dataset.home.split(" ") : [];
    if (action === "play") standInFor(game, button.querySelector("img"));
    // WebKit drops every line, the opening ones too, until it has been asked to speak during a tap.
    if (window.speechSynthesis) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  };

  const STALL_MS = 45000;
  const IDLE_MS = 1000; // from the first screen to the start of background downloads
  let stallTimer;
  let state = "loading";

  const showFailure = (cause) => {
    all("[data-cause]", failure).forEach((part) => (part.hidden = !part.dataset.cause.includes(cause)));
    failure.hidden = false;
    stage.hidden = progress.hidden = true;
    document.body.dataset.screen = "error";
    window.dispatchEvent(new Event("boot:failed"));
  };

  // A stall is only a guess, so the page carries on if the download does.
  const hideFailure = () => {
    failure.hidden = true;
    stage.hidden = progress.hidden = false;
    if (document.body.dataset.screen === "error") document.body.dataset.screen = "loading";
  };

  const boot = (window.boot = {
    language,
    languages,
    translations: (message) => Object.values(release.messages).map((each) => each[message] || message),
    deviceLanguage: device[0],
    singleFile: Boolean(inlined),
    dev: Boolean(release && release.dev), // whether `python3 run.py dev` serves the page
    art: null, // a promise of vendor/art.json, set by stand-in.js, launch.js or dev.js
    drawings: null, // its content, once that promise is kept
    dropSnapshot: null, // a function, set by snapshot.js if this launch is from a snapshot

    progress(fraction) {
      if (state !== "loading") return;
      if (!failure.hidden) hideFailure();
      progress.value = fraction;
      clearTimeout(stallTimer);
      stallTimer = setTimeout(showFailure, STALL_MS, "stalled");
    },

    ready() {
      state = "ready";
      clearTimeout(stallTimer);
      if (!failure.hidden) hideFailure();
      progress.hidden = true;
      document.removeEventListener("click", rememberTap);
      window.dispatchEvent(new Event("boot:ready"));
      setTimeout(() => window.dispatchEvent(new Event("boot:idle")), IDLE_MS);
    },

    fail(cause, details) {
      if (state === "failed") return;
      state = "failed";
      clearTimeout(stallTimer);
      failure.querySelector("pre").textContent = details;
      showFailure(cause);
    },
  });

  // The browser may hold files of two releases, which only fetching them afresh mends.
  const retry = () => {
    const loaded = inlined ? [] : performance.getEntriesByType("resource");
    const asked = loaded.map(({ name }) => fetch(name, { cache: "no-cache" }).catch(() => {}));
    const patience = new Promise((resolve) => setTimeout(resolve, 2000));
    Promise.race([Promise.all(asked), patience]).then(() => location.reload());
  };

  const runModule = (name) => {
    const script = document.createElement("script");
    script.type = "module";
    script.src = address(name);
    script.onerror = () => boot.fail("failed", `${name} did not load.`);
    document.head.appendChild(script);
  };

  // Left to itself, launch.js would discover what it imports one round trip after another.
  const launch = () => {
    const imported = boot.dev || inlined ? [] : ["databases", "download", "pyscript", "python", "snapshot"];
    imported.concat(boot.dev ? "dev" : "launch").forEach((name) => runModule(`boot/${name}.js`));
    boot.progress(0);
  };

  // Python needs WebAssembly exceptions, and cards get their size from container queries. With
  // DecompressionStream these stand for Safari 16.4 and Firefox 113. Pyodide needs Chrome 112,
  // which no feature marks that Safari 16.4 has too.
  const chrome = Number((navigator.userAgent.match(/Chrome\/(\d+)/) || [])[1]);
  const isRecent = () =>
    !(chrome < 112) &&
    window.WebAssembly && WebAssembly.Tag && window.CSSContainerRule && window.DecompressionStream;

  // An installed app that is about to open a game is there sooner if it draws nothing else first.
  const isBoundForGame = () => {
    try {
      return Boolean(navigator.serviceWorker.controller && (location.hash || playing.game));
    } catch (plainHttpOrBlocked) {
      return false;
    }
  };

  const root = document.documentElement;
  const isStyled = () => getComputedStyle(root).getPropertyValue("--paper");

  root.lang = language.replace("_", "-");
  root.dir = direction;
  root.dataset.theme = ["light", "dark"].includes(settings.theme) ? settings.theme : "auto";
  root.toggleAttribute("data-low", settings.keep_low === true);
  home.hidden = isBoundForGame() || bedtime.tucked_in === true;
  if (release) release.games.forEach(stampGame);
  if (release) all(".plaything").forEach(drawToy);
  translate();
  document.addEventListener("click", rememberTap);
  failure.querySelector("button").addEventListener("click", retry);
  all("#no-script").forEach((part) => part.remove());

  if ("unbuilt" in root.dataset) boot.fail("unbuilt");
  else if (location.protocol === "file:" && !inlined) boot.fail("file");
  else if (!isRecent()) boot.fail("old");
  else if (!release) boot.fail("failed", "vendor/release.js did not load.");
  else if (!isStyled()) boot.fail("failed", "vendor/style.css did not load.");
  else {
    if (playing.game && !location.hash) standInFor(playing.game);
    launch();
  }
}
