// The arcade as plain lines: a live region, and a field to answer in.

import { Connection } from "./connection.js";
import { element } from "./dom.js";
import { link } from "./link.js";

const mostLines = 300;

const log = element("log", HTMLElement), line = element("line", HTMLInputElement);
const decoder = new TextDecoder();
const connection = new Connection({ query, frame, farewell, lost, opened: () => undefined, away: () => undefined });

let args = new URLSearchParams(location.search).getAll("arg");
/** @type {"playing" | "lost" | "over" | "wants a code"} */
let state = "playing";

/** @returns {URLSearchParams} */
function query() {
  return new URLSearchParams([["reader", ""], ...args.map((arg) => ["arg", arg])]);
}

/** @type {(text: string, typed?: boolean) => void} */
function say(text, typed = false) {
  for (const part of text.split("\n").filter(Boolean)) {
    const paragraph = Object.assign(document.createElement("p"), { textContent: part, dir: "auto" });
    paragraph.classList.toggle("typed", typed);
    if (typed) paragraph.setAttribute("aria-hidden", "true"); // it has been heard once, as it was typed
    log.append(paragraph);
  }
  while (log.children.length > mostLines) log.firstElementChild?.remove();
  line.scrollIntoView({ block: "nearest" });
}

/** @type {(bytes: Uint8Array) => void} */
function frame(bytes) {
  state = "playing";
  args = []; // a link is followed once
  say(decoder.decode(bytes, { stream: true }));
}

/** @returns {void} */
function lost() {
  if (state !== "lost") say(log.dataset.lost ?? "");
  state = "lost";
}

/** @type {(farewell: import("./connection.js").Farewell) => void} */
function farewell({ why, askCode }) {
  state = askCode ? "wants a code" : "over";
  args = [];
  say(askCode ? why : `${why}\n${log.dataset.over}`);
}

/** @type {(text: string) => Promise<void>} */
async function send(text) {
  say(text, true);
  if (state === "playing") return connection.type(`${text}\n`);
  const refusal = state === "wants a code" ? await link(text) : "";
  if (refusal) say(refusal);
  else connection.open();
}

element("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send(line.value).catch(() => say(log.dataset.lost ?? ""));
  line.value = "";
});
connection.open();
