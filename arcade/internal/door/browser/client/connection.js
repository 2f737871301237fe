// Keeps a socket to the server: it notices one that has died, and comes back after it.

/** @typedef {{why: string, askCode?: boolean, reader?: boolean}} Farewell */

/**
 * @typedef {object} Listener
 * @property {() => URLSearchParams} query what to ask for, each time
 * @property {() => void} opened
 * @property {(bytes: Uint8Array) => void} frame
 * @property {(farewell: Farewell) => void} farewell
 * @property {() => void} lost
 * @property {() => void} away the page has gone out of sight
 */

// In milliseconds. The wait before each new try doubles up to the longest.
const firstWait = 250, longestWait = 5000;
// A socket whose network has gone stays open for minutes, and scripts see no pings. So after
// one silent beat the page asks, and after a second it gives up.
const heartbeat = 5000;
// A page that is out of sight gives up its visit, but not while its player only pastes an invitation.
const longestHidden = 5 * 60 * 1000;

export class Connection {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.wait = firstWait;
    this.silentBeats = 0;
    /** Counts each try, so that one which has been given up can tell. */
    this.tries = 0;
    this.timer = 0;
    this.hiddenTimer = 0;
    this.asleep = false;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.hide() : this.wake()));
    addEventListener("pagehide", () => this.sleep());
    addEventListener("pageshow", () => this.wake());
  }

  /** @type {(message: string | Uint8Array) => void} */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message);
  }

  /** @type {import("./keyboard.js").Send} */
  type(input) {
    if (input) this.send(new TextEncoder().encode(input));
  }

  /** @returns {void} */
  open() {
    this.close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/play/socket?${this.listener.query()}`);
    this.socket = socket;
    this.silentBeats = 0;
    this.timer = setInterval(() => this.beat(), heartbeat);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => this.retry();
  }

  /** @returns {void} */
  close() {
    this.tries++;
    clearInterval(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  /** @type {(data: string | ArrayBuffer) => void} */
  receive(data) {
    this.silentBeats = 0;
    this.wait = firstWait;
    if (data === "pong") return;
    if (typeof data !== "string") return this.listener.frame(new Uint8Array(data));
    this.close();
    this.listener.farewell(JSON.parse(data));
  }

  /** @returns {void} */
  beat() {
    this.silentBeats++;
    if (this.silentBeats === 2) this.send("ping");
    if (this.silentBeats > 2) this.retry();
  }

  /** @returns {Promise<void>} */
  async retry() {
    this.close();
    this.listener.lost();
    const mine = this.tries;
    // Spread out, since a restart drops everyone at once.
    await new Promise((resolve) => setTimeout(resolve, this.wait * (0.5 + Math.random())));
    this.wait = Math.min(2 * this.wait, longestWait);
    // Firefox holds a socket back for up to a minute after failed ones, so a plain request goes first.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), heartbeat);
    const answer = await fetch("/play", { method: "HEAD", signal: patience.signal }).catch(() => undefined);
    if (mine !== this.tries) return;
    if (answer?.ok) this.open();
    else this.retry();
  }

  /** @returns {void} */
  hide() {
    this.listener.away();
    this.hiddenTimer = setTimeout(() => this.sleep(), longestHidden);
  }

  /** @returns {void} */
  sleep() {
    if (!this.socket) return;
    this.listener.away();
    this.close();
    this.asleep = true;
  }

  /** @returns {void} */
  wake() {
    clearTimeout(this.hiddenTimer);
    if (this.asleep) this.open();
    this.asleep = false;
  }
}
