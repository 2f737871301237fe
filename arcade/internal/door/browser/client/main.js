// Joins the parts of the client to the server's socket, and comes back after a lost connection.

import { element } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { showKeys, showPad } from "./keys.js";
import { followPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";

// In milliseconds. The wait before each new try doubles up to the longest.
const firstWait = 250, longestWait = 5000;

const stage = element("stage", HTMLElement), status = element("status", HTMLElement);
const farewell = element("farewell", HTMLFormElement), code = element("code", HTMLInputElement);
const share = element("share", HTMLFormElement), shared = element("shared", HTMLTextAreaElement);

export const screen = new Screen(element("screen", HTMLCanvasElement));
export const sound = new Sound();
const keyboard = new Keyboard(element("typing", HTMLInputElement), send);

/** @type {WebSocket | undefined} */
let socket;
/** @type {import("./screen.js").Controls} */
export let controls = { keys: null, boards: null, fields: null, place: "" };
let size = "", wait = firstWait, args = askedFor();

/** @returns {string[]} the screen that the address names, as a command line */
function askedFor() {
  const [, word, argument] = location.pathname.split("/");
  if (word === "play") return new URLSearchParams(location.search).getAll("screen").slice(0, 1);
  return [word, decodeURIComponent(argument), ...(word === "replay" ? ["--watch"] : [])];
}

/** @type {import("./keyboard.js").Send} */
function send(input) {
  if (input && socket?.readyState === WebSocket.OPEN) socket.send(new TextEncoder().encode(input));
}

/** @returns {void} */
function fit() {
  const before = size;
  size = screen.fit(stage.clientWidth, stage.clientHeight);
  if (size !== before && socket?.readyState === WebSocket.OPEN) socket.send(size);
}

/** @type {(signals: import("./screen.js").Signals) => void} */
function heed({ cues = [], controls: next, tune, copy }) {
  cues.forEach((cue) => sound.cue(cue));
  if (tune !== undefined) sound.tune(tune);
  if (copy !== undefined) share.hidden = !(shared.value = copy);
  if (!next) return;
  // A link holds until it has led to a game. From then on, the game is where to come back to.
  if (next.place || controls.place) args = next.place.split(" ").filter(Boolean);
  controls = next;
  showKeys(next.keys ?? [], send);
  const [field] = next.fields ?? [];
  keyboard.want(field && { left: (field.X * screen.cellWidth) / devicePixelRatio, top: (field.Y * screen.cellHeight) / devicePixelRatio });
}

/** @type {(why: string, askCode: boolean) => void} */
function sayFarewell(why, askCode) {
  element("why", HTMLElement).textContent = why;
  farewell.hidden = false;
  code.hidden = !askCode;
  (askCode ? code : farewell.querySelector("button"))?.focus();
}

/** @returns {void} */
function connect() {
  const query = new URLSearchParams([["size", size], ...args.map((arg) => ["arg", arg])]), asked = size;
  const own = (socket = new WebSocket(`${location.origin.replace("http", "ws")}/play/socket?${query}`));
  let over = false;
  own.binaryType = "arraybuffer";
  own.onopen = () => size !== asked && own.send(size);
  own.onmessage = ({ data }) => {
    status.hidden = true;
    wait = firstWait;
    if (typeof data !== "string") return heed(screen.apply(new Uint8Array(data)));
    const { why, askCode } = JSON.parse(data);
    over = true;
    if (!askCode) args = [];
    sayFarewell(why, Boolean(askCode));
  };
  own.onclose = () => {
    heed({ tune: "", copy: "" });
    if (over) return;
    status.textContent = "The connection is lost. Trying again…";
    status.hidden = false;
    setTimeout(connect, wait * (0.5 + Math.random())); // spread out, since a restart drops everyone at once
    wait = Math.min(2 * wait, longestWait);
  };
}

/**
 * Comes back after a farewell, with a link code if one was asked for.
 * @returns {Promise<void>}
 */
async function returnToPlay() {
  if (!code.hidden && code.value) {
    const answer = await fetch("/play/link", { method: "POST", body: code.value });
    if (!answer.ok) return sayFarewell(await answer.text(), true);
  }
  farewell.hidden = true;
  connect();
}

farewell.addEventListener("submit", (event) => {
  event.preventDefault();
  returnToPlay().catch(() => sayFarewell("The arcade cannot be reached.", true));
});
share.addEventListener("submit", (event) => {
  event.preventDefault();
  shared.select();
  document.execCommand("copy"); // unlike navigator.clipboard, it works without TLS
  shared.blur();
  share.querySelector("button")?.blur();
});
showPad(send);
followPointer(screen, () => controls, send, () => keyboard.input.focus());
new ResizeObserver(fit).observe(stage);
addEventListener("resize", fit); // a move to another display changes only the pixels' density
fit();
connect();
