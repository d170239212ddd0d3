// Tells the server of each change, in order, and shows the page that it answers with.

import { morph } from "./morph.js";
import { showPreview } from "./preview.js";
import { ask } from "./progress.js";

const RETRY = 2000;
const page = document.getElementById("page");
const trouble = document.getElementById("trouble");
const loaded = new WeakMap();
const unanswered = [];
let queue = Promise.resolve();

// Controls whose value the server has yet to hear of, which an answer must not overwrite.
export const typing = new Set();

export function send(body, control) {
  unanswered.push(control);
  return inTurn(async () => {
    body.set("revision", page.dataset.revision);
    const html = await insist({ method: "POST", body });
    unanswered.shift();
    show(html, control);
  });
}

// Printing is slow and changes nothing, so later changes need not wait for it.
export async function sendApart(body) {
  await queue;
  const asked = location.href + page.dataset.version;
  const html = await insist({ method: "POST", body });
  const download = parse(html)?.dataset.download;
  if (download) Object.assign(document.createElement("a"), { href: download, download: "" }).click();
  return inTurn(async () => show(asked === location.href + page.dataset.version ? html : await insist()));
}

export function sendOnLeaving(body) {
  body.set("revision", page.dataset.revision);
  fetch(location.href, { method: "POST", body, keepalive: true });
}

export function refresh({ onlyIfChanged = false } = {}) {
  return inTurn(async () => {
    const html = await insist();
    if (!onlyIfChanged || parse(html)?.dataset.version !== page.dataset.version) show(html);
  });
}

export function isSaved() {
  return trouble.hidden && !unsavedText();
}

// The file as text is sent only by its button.
export function unsavedText() {
  const text = page.querySelector("[data-manual]");
  return text && text.value !== text.defaultValue ? text : null;
}

export async function loadParts() {
  const parts = [...page.querySelectorAll("[data-load]")];
  const isLast = (part) => part.hasAttribute("data-last");
  await Promise.all([showPreview(), ...parts.filter((part) => !isLast(part)).map(loadPart)]);
  await Promise.all(parts.filter(isLast).map(loadPart));
}

async function loadPart(part) {
  const address = part.dataset.load;
  if (loaded.get(part) === address) return;
  loaded.set(part, address);
  part.setAttribute("aria-busy", "true");
  const { status, text } = await ask(address).catch(() => ({}));
  if (loaded.get(part) !== address) return;
  const focused = part.contains(document.activeElement) && document.activeElement.dataset.hex;
  part.innerHTML = status === 200 ? text : "";
  if (status !== 200) loaded.delete(part);
  if (focused) part.querySelector(`[data-hex="${focused}"]`)?.focus({ preventScroll: true });
  part.removeAttribute("aria-busy");
}

function inTurn(step) {
  queue = queue.then(step).catch(console.error);
  return queue;
}

// While the server is away a change waits for it. A file is not tried again, since it may itself be the cause.
async function insist(options) {
  for (;;) {
    try {
      const { text } = await ask(location.href, options);
      trouble.hidden = true;
      return text;
    } catch {
      if (options?.body.get("value") instanceof File) return "";
      trouble.hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

function parse(html) {
  return new DOMParser().parseFromString(html, "text/html").getElementById("page");
}

function show(html, source) {
  const fresh = parse(html);
  if (!fresh) {
    const said = Object.assign(document.createElement("p"), { textContent: page.dataset.failure });
    return document.getElementById("refusals").replaceChildren(said);
  }
  const isTypedIn = (control) => control === source && control.matches(":focus:is(textarea, input:not([type]))");
  const textWasSaved = source?.dataset.from && !fresh.querySelector("#source-faults p");
  const unheard = [...typing, ...unanswered, textWasSaved ? null : unsavedText()];
  morph(page, fresh, (control) => unheard.includes(control) || isTypedIn(control));
  document.title = fresh.ownerDocument.title;
  loadParts();
}
