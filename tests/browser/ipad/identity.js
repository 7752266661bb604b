// An iPad passes for a Mac, but for its touch points, which a worker cannot see. Only iOS has
// `navigator.standalone` (WebCore/page/Navigator.cpp), and it is true on the Home Screen.
{
  const identity = { platform: "MacIntel", maxTouchPoints: 5, standalone: ipad.installed };
  for (const [name, value] of Object.entries(identity)) {
    Object.defineProperty(navigator, name, { value, configurable: true });
  }

  const { matchMedia } = window;
  window.matchMedia = (query) =>
    matchMedia(query.replace("(display-mode: standalone)", `(min-width: ${ipad.installed ? 0 : 1e6}px)`));
}
