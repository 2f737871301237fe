// Draws the cells' colours, blocks and lines. Blocks are read as pixels whose corners
// are smoothed, so that hills slope and a highlighted row is a pill.

import { contextOf, css } from "./dom.js";
import { drawShape, isShape, quartersOf } from "./shapes.js";

/** @typedef {import("./protocol.js").Frame} Frame */
/** @typedef {import("./grid.js").Grid} Grid */

// The sum of the channels' differences, up to which two colours are one surface.
const sameSurface = 26;
// In pixels, of which a cell has two by two.
const longestSlope = 32;

/** @type {(a: number, b: number) => number} */
function distance(a, b) {
  const apart = (/** @type {number} */ shift) => Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff));
  return apart(16) + apart(8) + apart(0);
}

/** @type {(a: number, b: number) => boolean} */
const alike = (a, b) => distance(a, b) <= sameSurface;

export class Backdrop {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Frame} frame
   * @param {Grid} grid
   */
  constructor(canvas, frame, grid) {
    this.context = contextOf(canvas);
    this.frame = frame;
    this.grid = grid;
    /** @type {number[][]} */
    this.pixels = [];
    /**
     * What each row held when it was drawn, but for its text.
     * @type {string[]}
     */
    this.drawn = [];
  }

  /** @returns {void} */
  forget() {
    this.pixels = [];
    this.drawn = [];
  }

  /** @type {(rows: Iterable<number>) => void} */
  draw(rows) {
    const stale = new Set();
    for (const y of rows) {
      if (this.read(y)) [y - 1, y, y + 1].forEach((near) => stale.add(near));
    }
    for (const y of stale) {
      if (this.drawn[y] === undefined) continue;
      this.drawPixels(2 * y);
      this.drawPixels(2 * y + 1);
      this.drawShapes(y);
    }
  }

  /**
   * Turns a row of cells into two of pixels, and reports whether it has changed.
   * @type {(y: number) => boolean}
   */
  read(y) {
    const upper = [], lower = [];
    let shapes = "";
    for (const [x, cell] of this.frame.row(y).entries()) {
      const { text, fg, bg } = cell ?? { text: " ", fg: 0, bg: 0 };
      const quarters = quartersOf(text);
      upper.push(quarters & 1 ? fg : bg, quarters & 2 ? fg : bg);
      lower.push(quarters & 4 ? fg : bg, quarters & 8 ? fg : bg);
      if (!quarters && isShape(text)) shapes += `${x}${text}${fg}`;
    }
    const before = this.drawn[y];
    this.pixels[2 * y] = upper;
    this.pixels[2 * y + 1] = lower;
    this.drawn[y] = `${upper} ${lower} ${shapes}`;
    return this.drawn[y] !== before;
  }

  /** @type {(x: number) => number} */
  left(x) {
    return Math.round((x / 2) * this.grid.cellWidth * this.grid.density);
  }

  /** @type {(y: number) => number} */
  top(y) {
    return Math.round(this.grid.top(y / 2) * this.grid.density);
  }

  /** @type {(y: number) => void} */
  drawPixels(y) {
    const row = this.pixels[y], edges = [];
    for (let start = 0, x = 1; x <= row.length; x++) {
      if (row[x] === row[start]) continue;
      this.context.fillStyle = css(row[start]);
      this.context.fillRect(this.left(start), this.top(y), this.left(x) - this.left(start), this.top(y + 1) - this.top(y));
      if (x < row.length && !alike(row[x], row[start])) edges.push(x);
      start = x;
    }
    for (const x of edges) {
      for (const dy of [-1, 1]) {
        this.smooth(x - 1, y, 1, dy);
        this.smooth(x, y, -1, dy);
      }
    }
  }

  /**
   * Cuts the corner of a pixel that points the way of dx and dy, if it juts into one other surface.
   * @type {(x: number, y: number, dx: number, dy: number) => void}
   */
  smooth(x, y, dx, dy) {
    const row = this.pixels[y], beyond = this.pixels[y + dy];
    const own = row[x], other = row[x + dx];
    const isOutside = (/** @type {number} */ color) => distance(color, other) < distance(own, other) / 4;
    if (!beyond || !isOutside(beyond[x]) || !isOutside(beyond[x + dx])) return;
    let run = 1;
    while (run < longestSlope && row[x - dx * run] === own && isOutside(beyond[x - dx * run])) run++;
    const c = this.context, pixel = this.left(1), half = (this.top(y + 1) - this.top(y)) / 2;
    const cornerX = this.left(dx > 0 ? x + 1 : x), cornerY = this.top(dy > 0 ? y + 1 : y);
    const isStair = alike(this.pixels[y - dy]?.[x + dx] ?? other, own);
    c.beginPath();
    c.moveTo(cornerX, cornerY);
    if (isStair) {
      c.lineTo(cornerX - (dx * run * pixel) / 2, cornerY);
      c.lineTo(cornerX, cornerY - dy * half);
    } else {
      const reach = Math.min(run / 2, 1.5) * pixel;
      c.lineTo(cornerX - dx * reach, cornerY);
      c.quadraticCurveTo(cornerX, cornerY, cornerX, cornerY - dy * Math.min(reach, half));
    }
    c.fillStyle = css(other);
    c.fill();
  }

  /** @type {(y: number) => void} */
  drawShapes(y) {
    const c = this.context, top = this.top(2 * y);
    this.frame.row(y).forEach((cell, x) => {
      if (!cell || quartersOf(cell.text) || !isShape(cell.text)) return;
      c.setTransform(1, 0, 0, 1, this.left(2 * x), top);
      c.fillStyle = css(cell.fg);
      drawShape(c, cell.text, this.left(2 * x + 2) - this.left(2 * x), this.top(2 * y + 2) - top);
    });
    c.resetTransform();
  }
}
