// Shows the footer's keys as buttons for a finger, beside a pad of arrows.

import { element } from "./dom.js";
import { sequences } from "./keyboard.js";

/** @typedef {import("./keyboard.js").Send} Send */

// In milliseconds, as a keyboard repeats.
const firstRepeat = 220, nextRepeat = 70;

/** @type {(label: string) => HTMLButtonElement} */
function button(label) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: label });
}

/**
 * Fills the pad. An arrow that is held repeats.
 * @param {Send} send
 * @returns {void}
 */
export function showPad(send) {
  for (const [name, label] of Object.entries({ up: "↑", left: "←", right: "→", down: "↓" })) {
    const arrow = element("pad", HTMLElement).appendChild(button(label));
    let timer = 0;
    /** @type {(wait: number) => void} */
    const repeat = (wait) => {
      send(sequences[name] ?? "");
      clearTimeout(timer);
      timer = setTimeout(() => repeat(nextRepeat), wait);
    };
    arrow.className = name;
    arrow.setAttribute("aria-label", name);
    arrow.addEventListener("pointerdown", () => repeat(firstRepeat));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) arrow.addEventListener(end, () => clearTimeout(timer));
    arrow.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}

/**
 * Gives a button to each key that is a single one. The pad stands for the rest.
 * @param {[string, string][]} keys
 * @param {Send} send
 * @returns {void}
 */
export function showKeys(keys, send) {
  const buttons = keys.flatMap(([name, does]) => {
    const sequence = sequences[name] ?? (/^[!-~]$/.test(name) ? name : "");
    if (!sequence) return [];
    const key = button(does);
    // A second finger makes no click, and a player holds the pad with the first.
    key.addEventListener("pointerup", () => send(sequence));
    key.addEventListener("mousedown", (event) => event.preventDefault()); // the keyboard stays up
    return [key];
  });
  element("keys", HTMLElement).replaceChildren(...buttons);
}
