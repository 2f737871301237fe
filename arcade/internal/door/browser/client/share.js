// Offers text that the server wants shared: by the phone's own sheet, or else for copying.

import { element, touch } from "./dom.js";

const form = element("share", HTMLFormElement), shared = element("shared", HTMLTextAreaElement);
const sheet = element("sheet", HTMLButtonElement);

/** @type {(text: string) => void} */
export function offer(text) {
  shared.value = text;
  form.hidden = !text;
}

sheet.hidden = !touch || !navigator.share;
sheet.addEventListener("click", () => {
  navigator.share({ text: shared.value }).catch(() => undefined); // closing the sheet counts as a failure
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  shared.select();
  document.execCommand("copy"); // unlike navigator.clipboard, it works without TLS
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
