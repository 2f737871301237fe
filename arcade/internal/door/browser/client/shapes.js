// Draws block and box characters as shapes on whole pixels, so that neighbours
// join without a seam whatever the font.

/** @typedef {CanvasRenderingContext2D} Context */

// The quarters of ▖ to ▟, as bits: 1 and 2 above, 4 and 8 below.
const quarters = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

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
 * Draws a character in the box from the origin to w, h, in the fill colour.
 * @param {Context} c
 * @param {string} glyph
 * @param {number} w
 * @param {number} h
 * @returns {boolean} whether it is one of those that are shapes
 */
export function drawShape(c, glyph, w, h) {
  const code = glyph.length === 1 ? glyph.charCodeAt(0) : 0;
  if (code >= 0x2580 && code <= 0x259f) {
    drawBlock(c, code - 0x2580, w, h);
    return true;
  }
  const thin = Math.max(1, Math.round(w / 8));
  const line = lines.get(glyph), dash = dashed[glyph];
  if (line) drawLine(c, line.arms, line.weight, thin, w, h);
  else if (dash) drawDashes(c, dash[0], thin * (dash[1] + 1), dash[2], w, h);
  else if (code >= 0x256d && code <= 0x2573) drawStroke(c, glyph, thin, w, h);
  else return false;
  return true;
}

/** @type {(c: Context, n: number, w: number, h: number) => void} */
function drawBlock(c, n, w, h) {
  /** @type {(left: number, top: number, right: number, bottom: number) => void} */
  const eighths = (left, top, right, bottom) => {
    const x = Math.round((w * left) / 8), y = Math.round((h * top) / 8);
    c.fillRect(x, y, Math.round((w * right) / 8) - x, Math.round((h * bottom) / 8) - y);
  };
  if (n === 0) eighths(0, 0, 8, 4);
  else if (n <= 8) eighths(0, 8 - n, 8, 8);
  else if (n <= 15) eighths(0, 0, 16 - n, 8);
  else if (n === 16) eighths(4, 0, 8, 8);
  else if (n <= 19) {
    c.globalAlpha = (n - 16) / 4;
    eighths(0, 0, 8, 8);
    c.globalAlpha = 1;
  } else if (n === 20) eighths(0, 0, 8, 1);
  else if (n === 21) eighths(7, 0, 8, 8);
  else {
    for (let i = 0; i < 4; i++) {
      const x = 4 * (i & 1), y = 2 * (i & 2);
      if (quarters[n - 22] & (1 << i)) eighths(x, y, x + 4, y + 4);
    }
  }
}

/** @type {(c: Context, arms: number, weight: number, thin: number, w: number, h: number) => void} */
function drawLine(c, arms, weight, thin, w, h) {
  /** @type {(thick: number) => void} */
  const draw = (thick) => {
    const x = (w - thick) >> 1, y = (h - thick) >> 1;
    if (arms & 1) c.fillRect(x, 0, thick, y + thick);
    if (arms & 2) c.fillRect(x, y, thick, h - y);
    if (arms & 4) c.fillRect(0, y, x + thick, thick);
    if (arms & 8) c.fillRect(x, y, w - x, thick);
  };
  draw(thin * (weight + 1));
  if (weight === 2) { // a double line is a thick one with its middle cut out
    c.globalCompositeOperation = "destination-out";
    draw(thin);
    c.globalCompositeOperation = "source-over";
  }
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
 * Reports whether a character is a block, which is quicker drawn than copied.
 * @param {string} glyph
 * @returns {boolean}
 */
export function isBlock(glyph) {
  return glyph.length === 1 && glyph >= "▀" && glyph <= "▟";
}
