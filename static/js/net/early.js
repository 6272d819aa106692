// Opens the table's socket while the rest of the page is still on its way, and keeps what it hears
// for socket.js. It is served as written, so it is in ES5.

// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/style/useTemplate: ES5

(function () {
  var address =
    location.origin.replace("http", "ws") + "/ws" + location.pathname + "?views=changes";
  var early = {
    socket: /** @type {WebSocket | null} */ (null),
    events: /** @type {MessageEvent[]} */ ([]),
  };
  // If the page's script has come first, it has opened a socket itself.
  if ("earlySocket" in window) return;
  try {
    early.socket = new WebSocket(address);
    early.socket.onmessage = early.events.push.bind(early.events);
    /** @type {any} */ (window).earlySocket = early;
  } catch (_) {
    // Some in-app browsers forbid a socket. socket.js will find that out too.
  }
})();
