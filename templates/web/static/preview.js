// The document on the desk. It is shown in a frame where no script can run.

import { ask } from "./progress.js";

const paper = document.getElementById("paper");
const frame = paper.querySelector("iframe");
const notice = paper.querySelector(".toast");
const GUTTER = 36;
const MOST_ZOOM = 1.4;
const ready = new Promise((resolve) => {
  frame.addEventListener("load", resolve);
  if (frame.contentDocument.URL.endsWith("/sheet") && frame.contentDocument.readyState === "complete") resolve();
});
let asked;
let shown = "";

new ResizeObserver(fit).observe(paper);
notice.querySelector("button").addEventListener("click", () => {
  asked = undefined;
  showPreview();
});

export async function showPreview() {
  const address = paper.dataset.preview;
  if (!address || address === asked) return;
  asked = address;
  paper.setAttribute("aria-busy", "true");
  const { status, text } = await ask(address).catch(() => ({ text: "" }));
  await ready;
  if (address !== asked) return;
  if (status === 200) put(text, address.split("?")[0]);
  else tell(status === 422 ? text : "This preview was not finished.");
  paper.removeAttribute("aria-busy");
}

// The fonts stay loaded and the place is kept, since only what differs is replaced.
function put(html, name) {
  const page = frame.contentDocument;
  const [head, body] = Object.assign(page.createElement("html"), { innerHTML: html }).children;
  if (!page.head.isEqualNode(head)) page.head.replaceWith(head);
  if (!page.body.isEqualNode(body)) page.body.replaceWith(body);
  fit();
  if (name !== shown) frame.contentWindow.scrollTo(0, 0);
  shown = name;
  notice.hidden = true;
}

function tell(text) {
  notice.querySelector("span").textContent = text;
  notice.hidden = false;
}

function fit() {
  const root = frame.contentDocument.documentElement;
  const sheet = root && parseFloat(frame.contentWindow.getComputedStyle(root).getPropertyValue("--sheet-pixels"));
  if (sheet) root.style.zoom = Math.min(MOST_ZOOM, (paper.clientWidth - GUTTER) / sheet);
}

export async function printByBrowser(address) {
  const printer = document.getElementById("printer");
  const { status, text } = await ask(address);
  if (status !== 200) return tell(status === 422 ? text : "Stopped.");
  await new Promise((resolve) => Object.assign(printer, { onload: resolve, src: "/sheet" }));
  const page = printer.contentDocument;
  page.documentElement.innerHTML = text;
  await Promise.all([...page.fonts].map((font) => font.load()));
  document.title = page.title; // which a saved PDF is named for
  printer.contentWindow.print();
}
