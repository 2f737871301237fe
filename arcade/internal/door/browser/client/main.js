// Joins the parts of the client to the server.

import { followBack } from "./back.js";
import { Connection } from "./connection.js";
import { element, touch } from "./dom.js";
import { aspect } from "./grid.js";
import { Keyboard } from "./keyboard.js";
import { followStick, showKeys } from "./keys.js";
import { link } from "./link.js";
import { wantsCalm } from "./motion.js";
import { followPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { offer } from "./share.js";
import { Sound } from "./sound.js";

// The server is told the shape of a cell, in units fine enough to place sprites by.
const cellUnits = 20;
// What a terminal sends when it loses the focus.
const blur = "\x1b[O";

const status = element("status", HTMLElement);
const readerLink = element("reader", HTMLAnchorElement);
const farewell = element("farewell", HTMLFormElement), code = element("code", HTMLInputElement);

export const screen = new Screen();
export const sound = new Sound();
export const connection = new Connection({ query, opened, frame, farewell: sayFarewell, lost, away });
const keyboard = new Keyboard(element("typing", HTMLInputElement), send);
const allowBack = followBack(send);

let size = "", askedSize = "", args = askedFor();

/** @returns {string[]} the screen that the address names, as a command line */
function askedFor() {
  const [, word, argument] = location.pathname.split("/");
  const search = new URLSearchParams(location.search);
  if (word === "play") return [...search.getAll("screen").slice(0, 1), ...search.getAll("level").slice(0, 1)];
  return [word, decodeURIComponent(argument), ...(word === "replay" ? ["--watch"] : [])];
}

/** @type {import("./keyboard.js").Send} */
function send(input) {
  connection.type(input);
}

/** @returns {URLSearchParams} */
function query() {
  askedSize = size;
  return new URLSearchParams([
    ["size", size],
    ["cell", `${Math.round(aspect * cellUnits)};${cellUnits}`],
    ["touch", String(touch)],
    ["calm", String(wantsCalm())],
    ...args.map((arg) => ["arg", arg]),
  ]);
}

/** @returns {void} */
function opened() {
  if (size !== askedSize) connection.send(size);
}

/** @returns {void} */
function fit() {
  // A phone's keyboard lies over the page. Where it squeezes the page instead, the screen stays as it was.
  if (touch && keyboard.isUp() && screen.view.clientHeight < screen.grid.room) return;
  const before = size;
  size = screen.fit();
  if (size !== before) connection.send(size);
}

/** @type {(bytes: Uint8Array) => void} */
function frame(bytes) {
  const before = screen.controls;
  const { cues = [], controls, tune, copy } = screen.apply(bytes);
  status.hidden = true;
  cues.forEach((cue) => sound.cue(cue));
  if (tune !== undefined) sound.tune(tune);
  if (copy !== undefined) offer(copy);
  if (!controls) return;
  // A link holds until it has led to a game. From then on, the game is where to come back to.
  if (controls.place || before.place) args = controls.place.split(" ").filter(Boolean);
  if (String(controls.keys) !== String(before.keys)) screen.view.scrollTop = 0;
  showKeys(controls, send);
  element("download", HTMLElement).hidden = !controls.download;
  allowBack(Boolean(controls.keys?.some(([name]) => name === "esc")));
  const [field] = controls.fields ?? [];
  keyboard.want(field && screen.grid.stretched(field));
}

/** @returns {void} */
function lost() {
  sound.tune("");
  offer("");
  status.hidden = false;
}

/** @returns {void} */
function away() {
  send(blur);
}

/** @type {(farewell: import("./connection.js").Farewell) => void} */
function sayFarewell({ why, askCode, reader }) {
  if (reader) return location.replace(readerLink.href);
  if (!askCode) args = [];
  sound.tune("");
  offer("");
  allowBack(false);
  element("why", HTMLElement).textContent = why;
  status.hidden = true;
  farewell.hidden = false;
  code.hidden = !askCode;
  (askCode ? code : farewell.querySelector("button"))?.focus();
}

/**
 * Comes back after a farewell, with a link code if one was asked for.
 * @returns {Promise<void>}
 */
async function returnToPlay() {
  const typed = code.hidden ? "" : code.value;
  code.value = "";
  const why = typed ? await link(typed) : "";
  if (why) {
    return sayFarewell({ why, askCode: true });
  }
  farewell.hidden = true;
  connection.open();
}

farewell.addEventListener("submit", (event) => {
  event.preventDefault();
  returnToPlay().catch(() => sayFarewell({ why: farewell.dataset.unreachable ?? "", askCode: true }));
});
followStick(send);
followPointer(screen, send, () => keyboard.input.focus());
new ResizeObserver(fit).observe(screen.view);
addEventListener("resize", fit); // a move to another display changes only the pixels' density
readerLink.search = String(new URLSearchParams(args.map((arg) => ["arg", arg])));
fit();
code.value = new URLSearchParams(location.hash.slice(1)).get("link") ?? "";
if (code.value) {
  // It asks first, or any site could put a visitor into an account of its own.
  history.replaceState(null, "", location.pathname);
  sayFarewell({ why: farewell.dataset.link ?? "", askCode: true });
} else {
  connection.open();
}
