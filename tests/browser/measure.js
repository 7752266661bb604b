// What is wrong with the layout of the screen or dialog on top, in words.
({ smallestTap }) => {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const box = (element) => element.getBoundingClientRect();
  const name = (e) => `${e.localName}.${e.className} “${(e.ariaLabel ?? e.textContent).slice(0, 40)}”`;
  const isShown = (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".unseen");
  const isInside = (a, b, slack = 1) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) <= slack;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const all = (selector) => [...top.querySelectorAll(selector)].filter(isShown);
  const problems = [];

  for (const target of all("button, a, input, select, summary, label.pill")) {
    const side = Math.min(target.offsetWidth, target.offsetHeight);
    if (side < (target.matches("[data-tap]") ? smallestTap : 44)) problems.push(`${side} px: ${name(target)}`);
  }

  if (top === document.body && document.body.dataset.screen === "table") {
    const buttons = all("button");
    buttons.forEach((button, number) => {
      if (!isInside(box(button), new DOMRect(0, 0, innerWidth, innerHeight))) problems.push(`off screen: ${name(button)}`);
      for (const other of buttons.slice(0, number)) {
        if (overlap(box(button), box(other))) problems.push(`${name(button)} overlaps ${name(other)}`);
      }
    });
    for (const scroller of [document.scrollingElement, document.querySelector(".table")]) {
      scroller.scrollTo(99, 99);
      if (scroller.scrollTop || scroller.scrollLeft) problems.push(`scrolls: ${name(scroller)}`);
    }
  }

  // Text must stay within whatever clips it or is drawn around it, unless one can scroll to it.
  const FRAMES = "button, .pill, .status, .panel, .sheet, .overlay";
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !isShown(parent) || parent.closest("select, pre")) continue;
    if (getComputedStyle(parent).opacity === "0") continue; // there for screen readers only
    const isBadge = getComputedStyle(parent).position === "absolute"; // pinned over an edge
    const range = new Range();
    range.selectNode(texts.currentNode);
    let { x, y, width, height } = range.getBoundingClientRect();
    // A font's own box is taller than its letters.
    const isSideways = parent.closest(":is([data-turns='1'], [data-turns='3']) > .upright");
    const spare = Math.min((isSideways ? width : height) / 2, 0.4 * parseFloat(getComputedStyle(parent).fontSize));
    if (isSideways) [x, width] = [x + spare, width - 2 * spare];
    else [y, height] = [y + spare, height - 2 * spare];
    for (let frame = parent; frame !== top.parentElement; frame = frame.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      if (overflowY === "auto") [y, height] = [box(frame).top + 1, 0];
      const holds = overflowX !== "visible" || (!isBadge && frame.matches(FRAMES));
      if (holds && !isInside(new DOMRect(x, y, width, height), box(frame))) {
        problems.push(`clipped by ${frame.localName}.${frame.className}: ${name(parent)}`);
        break;
      }
    }
  }
  return problems;
}
