/* A classic ES5 script, so that a browser too old for the modules still gets to say so. */
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrows
(function () {
  // ResizeObserver came to Safari with 13.1, and to Chrome with 64. Chrome 80 added no feature
  // that ES5 can test for, and a Samsung TV does not name its Chrome.
  var chrome = /Chrom(?:e|ium)\/(\d+)/.exec(navigator.userAgent);
  var forTv = document.querySelector("[data-for-tv]") !== null;
  var modern =
    "noModule" in document.createElement("script") &&
    "ResizeObserver" in window &&
    (forTv || "allSettled" in Promise) &&
    !(chrome && Number(chrome[1]) < (forTv ? 68 : 80));
  if (modern) return;

  var LINES = [
    "这个浏览器太旧，打不开牌桌。请用 Safari 13.1、Chrome 80 或更新的浏览器打开这个链接。",
    "This browser is too old for the card table. Open this link in Safari 13.1, Chrome 80 or newer.",
  ];

  function explain() {
    var message = document.createElement("div");
    message.setAttribute("role", "alert");
    message.style.cssText = "padding:2em 1.5em;background:#fff;color:#000;font-size:20px";
    LINES.forEach(function (line) {
      var paragraph = message.appendChild(document.createElement("p"));
      paragraph.style.margin = "0 0 1em";
      paragraph.textContent = line;
    });
    document.body.textContent = "";
    document.body.appendChild(message);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", explain);
  else explain();
})();
