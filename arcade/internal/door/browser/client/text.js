// Sets the cells' text as the page's own, in the system's type. The browser then joins
// letters and orders right-to-left scripts, and the text is sharp at any zoom.

import { contextOf, css } from "./dom.js";
import { attr } from "./protocol.js";
import { isShape } from "./shapes.js";

/** @typedef {import("./protocol.js").Cell} Cell */
/** @typedef {{x: number, cells: Cell[]}} Phrase */

const family = 'system-ui, "Segoe UI", Roboto, "Helvetica Neue", sans-serif';
const sample = "Line up three gems of a kind, and score 1,200.";
// A usual letter takes this part of a cell, and large text is so many times the size.
const letterWidth = 0.93, largeSize = 2.5;
const ruler = contextOf(document.createElement("canvas"));

/** @type {(text: string, size: number, bold: boolean) => number} */
function widthOf(text, size, bold) {
  ruler.font = `${bold ? "bold " : ""}100px ${family}`;
  return (ruler.measureText(text).width * size) / 100;
}

/** @type {(cell: Cell | undefined) => cell is Cell} */
const hasText = (cell) => cell !== undefined && cell.text !== " " && !isShape(cell.text);

/**
 * Splits a row into what was written in one go. Two spaces part columns.
 * @type {(row: (Cell | undefined)[]) => Phrase[]}
 */
function phrasesOf(row) {
  /** @type {Phrase[]} */
  const phrases = [];
  row.forEach((cell, x) => {
    if (!hasText(cell)) return;
    const last = phrases[phrases.length - 1];
    const continues = last && (cell.width === 0 || (cell.attr & attr.runsOn && cell.fg === last.cells[0].fg));
    const gap = continues ? x - last.x - last.cells.length : Infinity;
    if (gap === 0) last.cells.push(cell);
    else if (gap === 1 && row[x - 1]?.text === " ") last.cells.push({ ...cell, text: " " }, cell);
    else phrases.push({ x, cells: [cell] });
  });
  return phrases;
}

export class Text {
  /**
   * @param {HTMLElement} layer
   * @param {import("./protocol.js").Frame} frame
   * @param {import("./grid.js").Grid} grid
   */
  constructor(layer, frame, grid) {
    this.layer = layer;
    this.frame = frame;
    this.grid = grid;
    this.size = 16;
  }

  /** @returns {void} */
  forget() {
    const { cellWidth, cellHeight } = this.grid;
    this.size = Math.min((letterWidth * cellWidth * sample.length) / widthOf(sample, 1, false), 0.86 * cellHeight);
    this.layer.style.font = `${this.size}px / 0 ${family}`;
    this.layer.replaceChildren(...Array.from({ length: this.frame.rows }, () => document.createElement("div")));
  }

  /** @type {(rows: Iterable<number>) => void} */
  draw(rows) {
    for (const y of rows) {
      const line = this.layer.children[y];
      if (!(line instanceof HTMLElement) || this.grid.top(y) === this.grid.top(y + 1)) continue;
      line.style.top = `${this.grid.top(y + 0.5)}px`;
      line.replaceChildren(...phrasesOf(this.frame.row(y)).map((phrase) => this.set(phrase)));
    }
  }

  /**
   * Keeps a phrase within its cells, at the side that it was aligned to.
   * @type {(phrase: Phrase) => HTMLElement}
   */
  set({ x, cells }) {
    const [first] = cells, { cellWidth } = this.grid;
    const large = first.attr & attr.large, bold = Boolean(first.attr & attr.bold);
    // Without the selector, a phone would turn hearts and arrows into emoji.
    const text = cells.map((cell) => (cell.width === 1 && /^[←-➿]$/.test(cell.text) ? `${cell.text}\ufe0e` : cell.text)).join("");
    const natural = widthOf(text, large ? largeSize * this.size : this.size, bold);
    const room = cells.length * cellWidth;
    const width = Math.min(natural, large ? 3 * room : room + (cells.length < 4 ? 0.4 * cellWidth : 0));
    const align = first.attr & attr.centered || cells.length === 1 ? 0.5 : first.attr & attr.flushRight ? 1 : 0;
    const indent = cells.length === 1 && first.text === "▸" ? 0.4 : 0; // from the round end of its button
    const span = document.createElement("span");
    span.textContent = text;
    span.classList.toggle("bold", bold);
    span.classList.toggle("large", Boolean(large));
    span.classList.toggle("underlined", Boolean(first.attr & attr.underline));
    span.style.color = css(first.fg);
    span.style.transform = `translateX(${(x + indent) * cellWidth + align * (room - width)}px) scaleX(${width / (natural || 1)})`;
    return span;
  }
}
