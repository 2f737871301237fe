// Draws block and box characters as shapes on whole pixels, so that neighbours
// join without a seam whatever the font.

/** @typedef {CanvasRenderingContext2D} Context */

// The quarters of blocks, as bits: 1 and 2 above, 4 and 8 below.
const quarters = new Map([..." ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"].map((glyph, bits) => [glyph, bits]));

/**
 * A line character's arms, by weight. Each list is indexed by bits: 1 up, 2 down, 4 left and 8 right.
 * @type {Map<string, {arms: number, weight: number}>}
 */
const lines = new Map();
[" ╵╷│╴┘┐┤╶└┌├─┴┬┼", " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", "   ║ ╝╗╣ ╚╔╠═╩╦╬"].forEach((set, weight) => {
  [...set].forEach((glyph, arms) => glyph !== " " && lines.set(glyph, { arms, weight }));
});

/** @type {Record<string, [dashes: number, weight: number, upright: boolean] | undefined>} */
const dashed = {
  "╌": [2, 0, false], "╍": [2, 1, false], "╎": [2, 0, true], "╏": [2, 1, true],
  "┄": [3, 0, false], "┅": [3, 1, false], "┆": [3, 0, true], "┇": [3, 1, true],
};

/**
 * Draws a character that is no quarters in the box from the origin to w, h, in the fill colour.
 * @param {Context} c
 * @param {string} glyph
 * @param {number} w
 * @param {number} h
 * @returns {void}
 */
export function drawShape(c, glyph, w, h) {
  const thin = Math.max(1, Math.round(w / 8));
  const line = lines.get(glyph), dash = dashed[glyph];
  if (glyph >= "▀") drawBlock(c, glyph.charCodeAt(0) - 0x2580, w, h);
  else if (line) drawLine(c, line.arms, thin * (line.weight + 1), w, h);
  else if (dash) drawDashes(c, dash[0], thin * (dash[1] + 1), dash[2], w, h);
  else drawStroke(c, glyph, thin, w, h);
}

/** @type {(c: Context, n: number, w: number, h: number) => void} */
function drawBlock(c, n, w, h) {
  /** @type {(left: number, top: number, right: number, bottom: number) => void} */
  const eighths = (left, top, right, bottom) => {
    const x = Math.round((w * left) / 8), y = Math.round((h * top) / 8);
    c.fillRect(x, y, Math.round((w * right) / 8) - x, Math.round((h * bottom) / 8) - y);
  };
  if (n <= 8) eighths(0, 8 - n, 8, 8);
  else if (n <= 15) eighths(0, 0, 16 - n, 8);
  else if (n <= 19) {
    c.globalAlpha = (n - 16) / 4;
    eighths(0, 0, 8, 8);
    c.globalAlpha = 1;
  } else if (n === 20) eighths(0, 0, 8, 1);
  else eighths(7, 0, 8, 8);
}

/** @type {(c: Context, arms: number, thick: number, w: number, h: number) => void} */
function drawLine(c, arms, thick, w, h) {
  const x = (w - thick) >> 1, y = (h - thick) >> 1;
  if (arms & 1) c.fillRect(x, 0, thick, y + thick);
  if (arms & 2) c.fillRect(x, y, thick, h - y);
  if (arms & 4) c.fillRect(0, y, x + thick, thick);
  if (arms & 8) c.fillRect(x, y, w - x, thick);
}

/** @type {(c: Context, dashes: number, thick: number, upright: boolean, w: number, h: number) => void} */
function drawDashes(c, dashes, thick, upright, w, h) {
  const step = (upright ? h : w) / dashes, length = Math.ceil(step * 0.6);
  for (let i = 0; i < dashes; i++) {
    const at = Math.round(step * (i + 0.2));
    if (upright) c.fillRect((w - thick) >> 1, at, thick, length);
    else c.fillRect(at, (h - thick) >> 1, length, thick);
  }
}

/** @type {(c: Context, glyph: string, thin: number, w: number, h: number) => void} */
function drawStroke(c, glyph, thin, w, h) {
  const x = ((w - thin) >> 1) + thin / 2, y = ((h - thin) >> 1) + thin / 2;
  c.beginPath();
  if ("╭╮╯╰".includes(glyph)) {
    const side = "╭╰".includes(glyph) ? w : 0;
    c.moveTo(x, "╭╮".includes(glyph) ? h : 0);
    c.arcTo(x, y, side, y, Math.min(x, w - x));
    c.lineTo(side, y);
  }
  if ("╱╳".includes(glyph)) {
    c.moveTo(w, 0);
    c.lineTo(0, h);
  }
  if ("╲╳".includes(glyph)) {
    c.moveTo(0, 0);
    c.lineTo(w, h);
  }
  c.strokeStyle = c.fillStyle;
  c.lineWidth = thin;
  c.stroke();
}

/**
 * Returns the quarters of its cell that a character fills, if that is all that it does.
 * @param {string} glyph
 * @returns {number}
 */
export function quartersOf(glyph) {
  return quarters.get(glyph) ?? 0;
}

/**
 * Reports whether a character is drawn as a shape, and not set as text.
 * @param {string} glyph
 * @returns {boolean}
 */
export function isShape(glyph) {
  return /^[▀-▟╭-╳]$/.test(glyph) || lines.has(glyph) || glyph in dashed;
}
