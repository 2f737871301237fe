// Turns keys and typed text into what a terminal would send.

import { touch } from "./dom.js";

/** @typedef {(input: string) => void} Send */

/**
 * By the names that footers use. Esc has the long form, which the server need not wait after.
 * @type {Record<string, string | undefined>}
 */
export const sequences = {
  enter: "\r", space: " ", tab: "\t", esc: "\x1b[27u", backspace: "\x7f", delete: "\x1b[3~",
  up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", home: "\x1b[H", end: "\x1b[F", pageup: "\x1b[5~", pagedown: "\x1b[6~",
};

// A phone's keyboard reports Backspace only as lost text, so the input always has some to lose.
const padding = "\u200b".repeat(64), longestPaste = 1000;

/**
 * Splits text as Backspace does. Older browsers have no segmenter, and there a letter keeps its marks.
 * @type {(text: string) => string[]}
 */
const characters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment) : text.match(/\P{M}\p{M}*/gu) ?? [];

let played = false;
addEventListener("pointerdown", () => (played = true));

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} the sequence of a key that is not text
 */
function special(event) {
  const name = event.key.toLowerCase().replace("arrow", "").replace("escape", "esc");
  const sequence = sequences[name];
  // Until the game has been played, Tab leads to the page's first link, which is the reader's.
  if (name === "tab" && !played) return undefined;
  if (!event.shiftKey) return sequence;
  if (name === "tab") return undefined; // it leaves the game for the page's buttons
  return event.key.startsWith("Arrow") ? sequence?.replace("[", "[1;2") : sequence;
}

/** Keyboard follows a hidden input, which is what input methods and phones' keyboards write to. */
export class Keyboard {
  /**
   * @param {HTMLInputElement} input
   * @param {Send} send
   */
  constructor(input, send) {
    this.input = input;
    this.send = send;
    this.sent = input.value = padding;
    this.wanted = false;
    addEventListener("keydown", (event) => this.press(event));
    document.addEventListener("paste", (event) => this.paste(event));
    input.addEventListener("input", () => this.follow());
  }

  /** @type {(event: Event) => boolean} */
  owns({ target }) {
    return target === this.input || target === document.body;
  }

  /** @type {(event: KeyboardEvent) => void} */
  press(event) {
    const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!this.owns(event) || event.isComposing || event.keyCode === 229 || shortcut) return;
    const input = special(event) ?? (event.target !== this.input && [...event.key].length === 1 ? event.key : "");
    if (!input) return;
    played = true;
    event.preventDefault();
    this.send(input);
    this.reset();
  }

  /** @type {(event: ClipboardEvent) => void} */
  paste(event) {
    if (!this.owns(event)) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text").slice(0, longestPaste).replaceAll("\x1b", "") ?? "";
    this.send(`\x1b[200~${text}\x1b[201~`);
    this.reset();
  }

  /**
   * Sends how the input has changed, so that a word shows while it is still being composed.
   * @returns {void}
   */
  follow() {
    const before = characters(this.sent), after = characters((this.sent = this.input.value));
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    this.send("\x7f".repeat(before.length - same) + after.slice(same).join("").replaceAll("\u200b", "").slice(0, longestPaste));
    if (this.sent === "") this.reset();
  }

  /** @returns {void} */
  reset() {
    this.sent = this.input.value = padding;
  }

  /** @returns {boolean} */
  isUp() {
    return document.activeElement === this.input;
  }

  /**
   * Says where the screen has a text field, if it has one. A phone's keyboard waits for a tap on it.
   * @param {import("./protocol.js").Rect | undefined} place
   * @returns {void}
   */
  want(place) {
    if (this.wanted !== Boolean(place)) this.reset();
    this.wanted = Boolean(place);
    if (!place) return this.input.blur();
    Object.assign(this.input.style, { left: `${place.X}px`, top: `${place.Y}px`, height: `${place.H}px` });
    if (!touch) this.input.focus();
  }
}
