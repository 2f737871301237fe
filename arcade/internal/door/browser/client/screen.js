// Keeps the cells that the server sends, and draws them on a canvas.
// term/cells.go writes what this reads.

import { drawShape, isBlock } from "./shapes.js";

/** @typedef {{text: string, width: number, fg: string, bg: string, attr: number}} Cell */
/** @typedef {{X: number, Y: number, W: number, H: number}} Rect */
/** @typedef {{keys: [string, string][] | null, boards: Rect[] | null, fields: Rect[] | null, place: string}} Controls */
/** @typedef {{sound: string, step?: number, soft?: boolean}} Cue */
/** @typedef {{cues?: Cue[], controls?: Controls, tune?: string, copy?: string}} Signals */

const op = { size: 1, move: 2, fg: 3, bg: 4, attr: 5, text: 6, signals: 7 };
const bold = 1, underline = 2;
const font = 'ui-monospace, "Cascadia Mono", "DejaVu Sans Mono", Menlo, Consolas, monospace';
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
// A phone gets the fewest columns that hold a board of full-sized gems.
const narrowBelow = 600, narrowColumns = 48, widestCell = 15;
const mostColumns = 240, mostRows = 80, mostSprites = 2000;

/** @type {(canvas: HTMLCanvasElement, alpha: boolean) => CanvasRenderingContext2D} */
function contextOf(canvas, alpha) {
  const context = canvas.getContext("2d", { alpha, willReadFrequently: alpha });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

export class Screen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = contextOf(canvas, false);
    this.columns = this.rows = this.x = this.y = 0;
    // In device pixels.
    this.cellWidth = 8;
    this.cellHeight = 16;
    this.pen = { fg: "#000", bg: "#000", attr: 0 };
    /** @type {(Cell | undefined)[]} */
    this.cells = [];
    /** @type {Set<number>} */
    this.changed = new Set();
    /** @type {Map<string, HTMLCanvasElement>} */
    this.sprites = new Map();
    this.drawDue = false;
  }

  /**
   * Sizes the cells for a box of CSS pixels, and returns the grid that fits it.
   * @param {number} width
   * @param {number} height
   * @returns {string} columns and rows
   */
  fit(width, height) {
    const wanted = width < narrowBelow ? Math.min(width / narrowColumns, height / 40) : Math.min(width / 80, height / 48, widestCell);
    this.cellWidth = Math.max(2, Math.floor(wanted * devicePixelRatio));
    this.cellHeight = 2 * this.cellWidth;
    this.sprites.clear();
    this.layOut();
    const columns = Math.floor((width * devicePixelRatio) / this.cellWidth), rows = Math.floor((height * devicePixelRatio) / this.cellHeight);
    return `${Math.min(columns, mostColumns)} ${Math.min(rows, mostRows)}`;
  }

  /** @returns {void} */
  layOut() {
    const { canvas } = this;
    canvas.width = this.columns * this.cellWidth;
    canvas.height = this.rows * this.cellHeight;
    const spare = (canvas.parentElement?.clientWidth ?? 0) * devicePixelRatio - canvas.width;
    canvas.style.left = `${Math.max(spare >> 1, 0) / devicePixelRatio}px`;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.cells.forEach((_, i) => this.changed.add(i));
    this.draw();
  }

  /**
   * Takes one frame in. It is drawn when the browser next paints.
   * @param {Uint8Array} bytes
   * @returns {Signals}
   */
  apply(bytes) {
    let at = 0, signals = {};
    const take = (/** @type {number} */ n) => bytes.subarray(at, (at += n));
    const color = () => `rgb(${take(3).join()})`;
    const sized = () => utf8.decode(take((bytes[at++] << 8) | bytes[at++]));
    while (at < bytes.length) {
      const first = bytes[at++];
      if (first === op.size) this.clear(bytes[at++], bytes[at++]);
      else if (first === op.move) [this.x, this.y] = take(2);
      else if (first === op.fg) this.pen.fg = color();
      else if (first === op.bg) this.pen.bg = color();
      else if (first === op.attr) this.pen.attr = bytes[at++];
      else if (first === op.text) this.put(bytes[at++], sized());
      else if (first === op.signals) signals = JSON.parse(sized());
      else if (first < 0x80) this.put(1, String.fromCharCode(first));
      else {
        at--;
        this.put(1, utf8.decode(take(Math.clz32(~first << 24))));
      }
    }
    if (!this.drawDue) requestAnimationFrame(() => this.draw());
    this.drawDue = true;
    return signals;
  }

  /** @type {(columns: number, rows: number) => void} */
  clear(columns, rows) {
    Object.assign(this, { columns, rows, cells: [] });
    this.changed.clear();
    this.layOut();
  }

  /** @type {(width: number, text: string) => void} */
  put(width, text) {
    const i = this.y * this.columns + this.x;
    this.cells[i] = { text, width, ...this.pen };
    if (width === 2) this.cells[i + 1] = undefined;
    this.changed.add(i);
    this.x += width;
  }

  /** @returns {void} */
  draw() {
    const { context: c, cellWidth: w, cellHeight: h } = this;
    for (const i of this.changed) {
      const cell = this.cells[i];
      if (!cell) continue;
      c.setTransform(1, 0, 0, 1, (i % this.columns) * w, Math.floor(i / this.columns) * h);
      c.fillStyle = cell.bg;
      c.fillRect(0, 0, w * cell.width, h);
      if (isBlock(cell.text)) {
        c.fillStyle = cell.fg;
        drawShape(c, cell.text, w, h);
      } else if (cell.text !== " " || cell.attr & underline) c.drawImage(this.sprite(cell), 0, 0);
    }
    this.changed.clear();
    this.drawDue = false;
  }

  /**
   * Returns a picture of a character, which also keeps it within its cells.
   * @param {Cell} cell
   * @returns {HTMLCanvasElement}
   */
  sprite({ text, width, fg, attr }) {
    const key = `${fg}${attr}${width}${text}`;
    let sprite = this.sprites.get(key);
    if (sprite) return sprite;
    if (this.sprites.size === mostSprites) this.sprites.clear();
    this.sprites.set(key, (sprite = document.createElement("canvas")));
    const w = (sprite.width = this.cellWidth * width), h = (sprite.height = this.cellHeight);
    const c = contextOf(sprite, true);
    c.fillStyle = fg;
    if (!drawShape(c, text, w, h)) {
      c.font = `${attr & bold ? "bold " : ""}${h * 0.82}px ${font}`;
      c.textAlign = "center";
      // Without the selector, a phone would turn hearts and arrows into emoji.
      c.fillText(width === 1 && /^[←-➿]$/.test(text) ? `${text}\ufe0e` : text, w / 2, h * 0.78, w);
    }
    if (attr & underline) c.fillRect(0, Math.round(h * 0.9), w, Math.ceil(h / 20));
    return sprite;
  }

  /**
   * Returns the cell under a pointer, or the nearest.
   * @param {MouseEvent} event
   * @returns {{x: number, y: number}}
   */
  cellAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const index = (/** @type {number} */ part, /** @type {number} */ n) => Math.max(Math.min(Math.floor(part * n), n - 1), 0);
    return { x: index((clientX - box.left) / box.width, this.columns), y: index((clientY - box.top) / box.height, this.rows) };
  }

  /** @returns {string} the screen as lines of text */
  toString() {
    const row = (/** @type {number} */ y) => this.cells.slice(y * this.columns, (y + 1) * this.columns).map((cell) => cell?.text).join("");
    return Array.from({ length: this.rows }, (_, y) => row(y)).join("\n");
  }
}
