// Reads the frames that the server sends. term/cells.go and term/page.go write them.

/** @typedef {{X: number, Y: number, W: number, H: number}} Rect */
/** @typedef {{text: string, width: number, fg: number, bg: number, attr: number}} Cell */
/** @typedef {{sound: string, step?: number, soft?: boolean}} Cue */
/**
 * @typedef {object} Controls
 * @property {[string, string][] | null} keys
 * @property {Rect[] | null} boards
 * @property {Rect[] | null} fields
 * @property {Rect[] | null} buttons
 * @property {boolean} stick
 * @property {boolean} [download]
 * @property {string} place
 */
/** @typedef {{cues?: Cue[], controls?: Controls, tune?: string, copy?: string}} Signals */
/** @typedef {import("./motion.js").Motion} Motion */
/** @typedef {import("./pictures.js").Picture} Picture */
/**
 * Boxes are in cells. The anchor is the row that the sprite keeps its distance from when rows differ in height.
 * @typedef {{picture: Picture, grip: number, anchor: number, box: Rect, clip?: Rect, motion?: Motion, held?: boolean}} Sprite
 */

export const attr = { bold: 1, underline: 2, large: 8, runsOn: 16, centered: 32, flushRight: 64 };
export const grip = { target: 1, loose: 2 };

const op = { size: 1, move: 2, fg: 3, bg: 4, attr: 5, text: 6, signals: 7, picture: 8, sprites: 9 };
const step = { end: 0, keep: 1 };
const flag = { grip: 3, clip: 4, motion: 8, hiddenBefore: 16, hiddenAfter: 32 };
const subcells = 128;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @type {() => number} */
  byte() {
    return this.bytes[this.at++];
  }

  /** @type {() => number} */
  short() {
    return ((this.byte() << 24) >> 16) | this.byte();
  }

  /** @type {() => number} */
  color() {
    return (this.byte() << 16) | (this.byte() << 8) | this.byte();
  }

  /** @type {(length: number) => string} */
  text(length) {
    this.at += length;
    return utf8.decode(this.bytes.subarray(this.at - length, this.at));
  }

  /** @type {() => string} */
  sized() {
    return this.text(this.short() & 0xffff);
  }

  /** @type {() => number} */
  fraction() {
    return this.short() / subcells;
  }

  /** @type {() => Rect} */
  box() {
    return { X: this.fraction(), Y: this.fraction(), W: this.fraction(), H: this.fraction() };
  }

  /** @type {(flags: number) => Motion} */
  motion(flags) {
    const ease = this.byte();
    const start = performance.now() + this.short();
    const length = this.short();
    let present = this.short();
    const next = () => {
      const value = present & 1 ? this.fraction() : 0;
      present >>= 1;
      return value;
    };
    const pose = () => ({ x: next(), y: next(), grow: next(), fade: next(), turn: next() });
    return {
      ease,
      start,
      length,
      from: pose(),
      to: pose(),
      lift: next(),
      hiddenBefore: Boolean(flags & flag.hiddenBefore),
      hiddenAfter: Boolean(flags & flag.hiddenAfter),
    };
  }
}

/** Frame is what the server has sent so far. */
export class Frame {
  constructor() {
    this.columns = 0;
    this.rows = 0;
    /** @type {(Cell | undefined)[]} */
    this.cells = [];
    /** @type {Sprite[]} */
    this.sprites = [];
    /** @type {Set<number>} */
    this.changedRows = new Set();
    /** @type {Map<number, Picture>} */
    this.pictures = new Map();
    this.pen = { fg: 0, bg: 0, attr: 0 };
    this.cursor = { x: 0, y: 0 };
  }

  /**
   * Takes one message in.
   * @param {Uint8Array} bytes
   * @returns {Signals}
   */
  apply(bytes) {
    const input = new Reader(bytes);
    let signals = {};
    while (input.at < bytes.length) {
      const first = input.byte();
      if (first === op.size) Object.assign(this, { columns: input.byte(), rows: input.byte(), cells: [], sprites: [] });
      else if (first === op.move) this.cursor = { x: input.byte(), y: input.byte() };
      else if (first === op.fg) this.pen.fg = input.color();
      else if (first === op.bg) this.pen.bg = input.color();
      else if (first === op.attr) this.pen.attr = input.byte();
      else if (first === op.text) this.put(input.byte(), input.sized());
      else if (first === op.signals) signals = JSON.parse(input.sized());
      else if (first === op.picture) this.pictures.set(input.short(), JSON.parse(input.sized()));
      else if (first === op.sprites) this.sprites = this.readSprites(input);
      else {
        input.at--;
        this.put(1, input.text(Math.max(Math.clz32(~first << 24), 1)));
      }
    }
    return signals;
  }

  /** @type {(width: number, text: string) => void} */
  put(width, text) {
    const i = this.cursor.y * this.columns + this.cursor.x;
    this.cells[i] = { text, width, ...this.pen };
    if (width === 2) this.cells[i + 1] = { text: "", width: 0, ...this.pen };
    this.changedRows.add(this.cursor.y);
    this.cursor.x += width;
  }

  /** @type {(input: Reader) => Sprite[]} */
  readSprites(input) {
    const sprites = [];
    for (let next = input.byte(); next !== step.end; next = input.byte()) {
      if (next === step.keep) {
        const from = input.short();
        sprites.push(...this.sprites.slice(from, from + input.short()));
        continue;
      }
      const flags = input.byte();
      sprites.push({
        picture: this.pictures.get(input.short()) ?? {},
        grip: flags & flag.grip,
        anchor: input.byte() / 2,
        box: input.box(),
        clip: flags & flag.clip ? input.box() : undefined,
        motion: flags & flag.motion ? input.motion(flags) : undefined,
      });
    }
    return sprites;
  }

  /** @type {(y: number) => (Cell | undefined)[]} */
  row(y) {
    return Array.from({ length: this.columns }, (_, x) => this.cells[y * this.columns + x]);
  }

  /** @returns {string} the cells as lines of text */
  toString() {
    return Array.from({ length: this.rows }, (_, y) => this.row(y).map((cell) => cell?.text).join("")).join("\n");
  }
}
