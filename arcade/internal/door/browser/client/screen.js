// Shows the server's frames in layers: the cells' colours, the sprites that lie still, the others, and the text.

import { Backdrop } from "./backdrop.js";
import { element } from "./dom.js";
import { Grid } from "./grid.js";
import { forgetBitmaps } from "./pictures.js";
import { Frame } from "./protocol.js";
import { Sprites, handOver, partGround } from "./sprites.js";
import { Text } from "./text.js";

// Phones refuse a canvas of many more pixels.
const mostPixels = 12e6;

export class Screen {
  constructor() {
    this.view = element("view", HTMLElement);
    this.page = element("screen", HTMLElement);
    this.canvases = ["backdrop", "ground", "sprites"].map((id) => element(id, HTMLCanvasElement));
    this.frame = new Frame();
    this.grid = new Grid();
    this.backdrop = new Backdrop(this.canvases[0], this.frame, this.grid);
    this.ground = new Sprites(this.canvases[1], this.frame, this.grid);
    this.sprites = new Sprites(this.canvases[2], this.frame, this.grid);
    this.text = new Text(element("text", HTMLElement), this.frame, this.grid);
    /** @type {import("./protocol.js").Controls} */
    this.controls = { keys: null, boards: null, fields: null, buttons: null, stick: false, place: "" };
    /** All that decides where things lie, as it was when the layers were last drawn whole. */
    this.layout = "";
    this.drawDue = false;
    for (const canvas of this.canvases) canvas.addEventListener("contextrestored", () => this.restore());
    visualViewport?.addEventListener("resize", () => this.layOut());
  }

  /** @returns {string} the columns and rows that fit the page */
  fit() {
    const size = this.grid.fit(this.view.clientWidth, this.view.clientHeight);
    this.layOut();
    return size;
  }

  /**
   * Takes one frame in. It is drawn when the browser next paints.
   * @param {Uint8Array} bytes
   * @returns {import("./protocol.js").Signals}
   */
  apply(bytes) {
    const before = this.frame.sprites;
    const signals = this.frame.apply(bytes);
    handOver(before, this.frame.sprites);
    this.controls = signals.controls ?? this.controls;
    this.layOut();
    return signals;
  }

  /** @returns {void} */
  restore() {
    forgetBitmaps();
    this.layout = "";
    this.layOut();
  }

  /** @returns {void} */
  layOut() {
    const { frame, grid } = this;
    grid.layOut(frame, this.controls);
    const width = frame.columns * grid.cellWidth;
    const zoom = Math.ceil((visualViewport?.scale ?? 1) - 0.1) || 1;
    grid.density = Math.min(devicePixelRatio * zoom, Math.sqrt(mostPixels / (width * grid.height || 1)));
    const layout = [width, grid.density, grid.cellWidth, grid.tops].join();
    if (layout !== this.layout) {
      this.layout = layout;
      this.resize(width, grid.height);
    }
    this.requestDraw();
  }

  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    const { density } = this.grid;
    const spare = Math.max(this.view.clientWidth - width, 0);
    Object.assign(this.page.style, { width: `${width}px`, height: `${height}px`, left: `${Math.floor(spare / 2)}px` });
    for (const canvas of this.canvases) {
      canvas.width = Math.round(width * density);
      canvas.height = Math.round(height * density);
      Object.assign(canvas.style, { width: `${canvas.width / density}px`, height: `${canvas.height / density}px` });
    }
    [this.backdrop, this.ground, this.sprites, this.text].forEach((layer) => layer.forget());
    for (let y = 0; y < this.frame.rows; y++) this.frame.changedRows.add(y);
  }

  /** @returns {void} */
  requestDraw() {
    if (!this.drawDue) requestAnimationFrame(() => this.draw());
    this.drawDue = true;
  }

  /** @returns {void} */
  draw() {
    const { changedRows } = this.frame;
    this.drawDue = false;
    this.backdrop.draw(changedRows);
    this.text.draw(changedRows);
    changedRows.clear();
    const { ground, above } = partGround(this.frame.sprites), now = performance.now();
    this.ground.draw(ground, now);
    if (this.sprites.draw(above, now)) this.requestDraw();
  }

  /**
   * Returns where a pointer is on the screen, in CSS pixels.
   * @type {(event: MouseEvent) => {x: number, y: number}}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.page.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @returns {string} */
  toString() {
    return String(this.frame);
  }
}
