// The share sheet, after Navigator::share in WebCore/page/Navigator.cpp: one at a time, and each
// uses up a tap of the last five seconds (defaultTransientActivationDuration, LocalDOMWindow.cpp).
{
  const ACTIVATION_MS = 5000;
  let lastTap = -Infinity;
  let isOpen = false;

  Object.assign(ipad, {
    shared: [], // the files that reached the sheet
    lostDownloads: [], // the names of those that were given to a link instead
    cancelsSharing: false,
  });

  // Playwright's own scripts count as a gesture in Chromium, so its record of gestures is no use.
  for (const kind of ["touchend", "mousedown", "keydown"]) {
    addEventListener(kind, (event) => event.isTrusted && (lastTap = performance.now()), true);
  }

  navigator.canShare = (data = {}) => Boolean(data.files?.length || data.title || data.text || data.url);

  navigator.share = async (data) => {
    if (isOpen) throw new DOMException("share() is already in progress", "InvalidStateError");
    const isActive = performance.now() - lastTap < ACTIVATION_MS;
    lastTap = -Infinity;
    if (!isActive) throw new DOMException("There was no tap.", "NotAllowedError");
    if (!navigator.canShare(data)) throw new TypeError("There is nothing to share.");
    isOpen = true;
    await new Promise((resolve) => setTimeout(resolve));
    isOpen = false;
    if (ipad.cancelsSharing) throw new DOMException("Abort due to cancellation of share.", "AbortError");
    ipad.shared.push(...(data.files ?? []));
  };

  // This rule rests on people's reports alone: in an installed app a download link saves nothing.
  if (ipad.installed) {
    const lose = (link) => ipad.lostDownloads.push(link.download || link.href);
    const { click } = HTMLElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      if (this.hasAttribute("download")) lose(this);
      else click.call(this);
    };
    addEventListener("click", (event) => {
      const link = event.target.closest?.("a[download]");
      if (!link || event.defaultPrevented) return;
      event.preventDefault();
      lose(link);
    });
  }
}
