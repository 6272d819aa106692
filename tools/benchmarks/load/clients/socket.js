import { WebSocket } from "ws";

export const traffic = { views: 0, bytes: 0 };

export function openSocket(port, path, headers) {
  const options = { headers, perMessageDeflate: false, skipUTF8Validation: true };
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, options);
  socket.on("error", () => {}); // "close" follows
  return socket;
}

/** One socket's place at a table. A server's client fills in `send`. */
export class Seat {
  view = null;
  seenAt = 0;
  onView = () => {};
  onLost = (code) => {
    throw new Error(`The server closed a socket (${code}).`);
  };

  /** Resolves with the first view. */
  attach(socket, onMessage) {
    this.socket = socket;
    this.view = null;
    socket.on("message", onMessage);
    socket.on("close", (code) => this.onLost(code));
    return new Promise((resolve) => {
      this.greet = resolve;
    });
  }

  see(view, bytes) {
    traffic.views++;
    traffic.bytes += bytes;
    this.view = view;
    this.seenAt = performance.now();
    this.greet();
    this.onView();
  }

  leave() {
    this.socket.removeAllListeners("close");
    this.socket.close();
  }
}
