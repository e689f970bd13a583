// It is copied as it is, and runs before the page's modules, which an old browser cannot even
// parse. So it keeps to syntax of 2015.

(() => {
  // One feature each of Chrome 111, Firefox 121 and Safari 16.4, and what runs the engine.
  const isRecent =
    "isWellFormed" in String.prototype &&
    CSS.supports("selector(:has(a))") &&
    "DecompressionStream" in window &&
    "WebAssembly" in window;

  function sayInstead(message) {
    const app = document.getElementById("app");
    if (app) app.remove();
    document.getElementById(message).hidden = false;
  }

  document.addEventListener("readystatechange", () => isRecent || sayInstead("too-old"));
  // The page marks itself as it starts, which is before this event unless its code never came.
  addEventListener("load", () => {
    if (isRecent && !document.body.dataset.started) sayInstead("load-failed");
  });
})();
