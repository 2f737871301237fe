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
const step = { end: 0, keep: 1, sprite: 2 };
const flag = { grip: 3, hiddenBefore: 4, hiddenAfter: 8, ease: 16 };
const numberNames = `picture X Y fromY length toX toY toTurn start flags W H toGrow toFade lift
  fromX fromGrow fromFade fromTurn anchor clipX clipY clipW clipH`.split(/\s+/);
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
  unsigned() {
    const low = this.byte();
    return low < 0x80 ? low : low - 0x80 + 0x80 * this.unsigned();
  }

  /** @type {() => number} */
  signed() {
    const zigzag = this.unsigned();
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  }
}

/**
 * @param {Record<string, number>} n by the names in numberNames
 * @param {Map<number, Picture>} pictures
 * @param {number} now when the frame came
 * @returns {Sprite}
 */
function spriteOf(n, pictures, now) {
  /** @type {(prefix: string) => Rect} */
  const box = (prefix) => {
    const [X, Y, W, H] = ["X", "Y", "W", "H"].map((side) => n[prefix + side] / subcells);
    return { X, Y, W, H };
  };
  /** @type {(prefix: string) => import("./motion.js").Pose} */
  const pose = (prefix) => {
    const [x, y, grow, fade, turn] = ["X", "Y", "Grow", "Fade", "Turn"].map((part) => n[prefix + part] / subcells);
    return { x, y, grow, fade, turn };
  };
  /** @type {() => Motion} */
  const motion = () => ({
    start: now + n.start,
    length: n.length,
    ease: Math.floor(n.flags / flag.ease),
    from: pose("from"),
    to: pose("to"),
    lift: n.lift / subcells,
    hiddenBefore: Boolean(n.flags & flag.hiddenBefore),
    hiddenAfter: Boolean(n.flags & flag.hiddenAfter),
  });
  return {
    picture: pictures.get(n.picture) ?? {},
    grip: n.flags & flag.grip,
    anchor: n.anchor / 2,
    box: box(""),
    clip: n.clipW ? box("clip") : undefined,
    motion: n.length ? motion() : undefined,
  };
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
    const sprites = [], now = performance.now();
    const numbers = Object.fromEntries(numberNames.map((name) => [name, 0]));
    for (let next = input.unsigned(); next !== step.end; next = input.unsigned()) {
      if (next === step.keep) {
        const from = input.unsigned();
        sprites.push(...this.sprites.slice(from, from + input.unsigned()));
        continue;
      }
      numberNames.forEach((name, bit) => {
        if ((next - step.sprite) & (1 << bit)) numbers[name] += input.signed();
      });
      sprites.push(spriteOf(numbers, this.pictures, now));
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
