// Runs in the page before its own scripts, and notes what the benchmark wants to know.
window.probe = (() => {
  const probe = { moves: [], tasks: [] };

  const nextChange = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document, { attributes: true, childList: true, subtree: true });
    });

  // A message sent from an animation frame arrives once that frame's style, layout and paint are done.
  const nextFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          port1.close();
          resolve(performance.now());
        };
        port2.postMessage(null);
      }),
    );

  const appears = async (selector) => {
    while (!document.querySelector(selector)) await nextChange();
  };

  const picturesLoaded = (selector) =>
    Promise.allSettled([...document.querySelectorAll(selector)].map((image) => image.decode()));

  probe.home = appears(".cover img").then(() => picturesLoaded(".cover img")).then(nextFrame);
  probe.playable = appears("body[data-waiting], body[data-screen=error]").then(() =>
    document.body.dataset.screen === "error" ? Promise.reject(document.body.innerText) : nextFrame(),
  );

  probe.seen = appears(".screen.table, .first-deal").then(() => picturesLoaded(".screen:not(.home) img")).then(nextFrame);
  // The tap comes as soon as the home screen is drawn.
  probe.afterTap = probe.home.then(async (tapped) => {
    document.querySelector(`[data-game="${window.coverToTap}"] .cover`)?.click();
    return (await probe.seen) - tapped;
  });

  probe.framesASecond = async (seconds) => {
    const start = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, start];
    for (; now - start < 1000 * seconds; frames++) now = await new Promise(requestAnimationFrame);
    return (1000 * frames) / (now - start);
  };

  probe.withinAMinute = (moment) =>
    new Promise((resolve, reject) => {
      moment.then(resolve, reject);
      setTimeout(reject, 60_000, new Error("The page never got there."));
    });

  probe.watchPlay = () => {
    let tapped;
    addEventListener("touchend", ({ timeStamp }) => (tapped = timeStamp), true);

    new MutationObserver(async () => {
      const since = tapped;
      tapped = undefined;
      if (!since) return;
      probe.moves.push((await nextFrame()) - since);
    }).observe(document.body, { attributeFilter: ["data-moves"] });

    new PerformanceObserver((list) => {
      probe.tasks.push(...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  };

  probe.findings = () => ({ moves: probe.moves, tasks: probe.tasks });

  // The middle of a button that may be tapped, after a pause as short as a quick child's.
  probe.target = async (chance) => {
    await new Promise((resolve) => setTimeout(resolve, 400));
    if (!document.querySelector("[data-tap]")) await appears("[data-tap]").then(nextFrame);
    const buttons = document.querySelectorAll("[data-tap]");
    const { x, y, width, height } = buttons[Math.floor(chance * buttons.length)].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  probe.playGame = async (link) => {
    const tick = () => new Promise((resolve) => setTimeout(resolve));
    const screen = () => document.body.dataset.screen;
    location.hash = link;
    while (location.hash) await tick();
    while (screen() === "result") await tick();
    while (screen() !== "result") {
      if (screen() === "error") throw new Error(document.body.innerText);
      const buttons = document.querySelectorAll("[data-tap]");
      buttons[Math.floor(Math.random() * buttons.length)]?.click();
      await tick();
    }
  };

  probe.python = async () => {
    const pyodide = await (await import(new URL("boot/launch.js", location.href))).loadPyodide();
    const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
    return { objects, heap: pyodide._module.HEAP8.length };
  };

  return probe;
})();
