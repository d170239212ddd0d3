// What the user does, as requests. Nothing here knows a rule: the server checks it all, and answers with the page.

import { listenToMap } from "./map.js";
import { printByBrowser } from "./preview.js";
import { isSaved, loadParts, refresh, send, sendApart, sendOnLeaving, typing, unsavedText } from "./server.js";

const PAUSE = 300; // in typing, after which a field is sent
const TYPED = "input[name]:not([type], [data-once]), textarea[name]:not([data-manual])";
let pause;

function request(action, { name = "", kind = "", hex = "" }, values = []) {
  const body = new FormData();
  for (const [key, value] of Object.entries({ do: action, name, kind, hex })) body.set(key, value);
  for (const value of values) body.append("value", value);
  return body;
}

function valuesOf(control) {
  if (control.dataset.from) return [document.getElementById(control.dataset.from).value];
  if (control.dataset.kind === "list") {
    const all = [...document.getElementsByName(control.name)];
    return all.filter((one) => one.checked !== false).map((one) => one.value);
  }
  return [control.type === "checkbox" ? control.checked : control.value];
}

function requestOf(control, values = valuesOf(control)) {
  return request(control.dataset.do ?? "set", { name: control.name, ...control.dataset }, values);
}

function sendTyping() {
  clearTimeout(pause);
  for (const control of typing) send(requestOf(control), control);
  typing.clear();
}

function upload(control, files) {
  for (const file of files) {
    const enough = file.slice(0, Number(control.dataset.limit) + 1); // for the server to see that it is too large
    send(requestOf(control, [new File([enough], file.name)]), control);
  }
  control.value = "";
}

async function look(query) {
  const address = new URL(location);
  for (const [key, value] of new URLSearchParams(query)) address.searchParams.set(key, value);
  const isNewStep = address.searchParams.get("step") !== new URL(location).searchParams.get("step");
  if (isNewStep && unsavedText() && !confirm(unsavedText().dataset.manual)) return;
  history[isNewStep ? "pushState" : "replaceState"](null, "", address);
  await refresh();
  if (isNewStep) scrollTo(0, 0);
  if (new URLSearchParams(query).get("hex")) document.querySelector(".place input")?.focus();
}

async function press(button) {
  if (button.hasAttribute("aria-busy")) return; // the second half of a double click
  button.setAttribute("aria-busy", "true");
  try {
    if (button.dataset.look) await look(button.dataset.look);
    else if (button.dataset.print) await printByBrowser(button.dataset.print);
    else if (button.dataset.do === "print") await sendApart(requestOf(button));
    else await focusingWhatIsAdded(send(requestOf(button), button), button);
  } finally {
    button.removeAttribute("aria-busy");
  }
}

async function focusingWhatIsAdded(answered, button) {
  const before = new Set(document.querySelectorAll(".entry"));
  await answered;
  const added = [...document.querySelectorAll(".entry")].find((entry) => !before.has(entry));
  if (button.dataset.do.startsWith("add")) added?.querySelector("input:not([type])")?.select();
}

listenToMap((hex) => {
  sendTyping();
  const tool = document.getElementById("map").dataset.tool;
  return tool === "place" ? look({ hex }) : send(request(tool, { hex }));
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(TYPED)) return;
  typing.add(target);
  clearTimeout(pause);
  pause = setTimeout(sendTyping, PAUSE);
});

document.addEventListener("change", ({ target }) => {
  sendTyping();
  if (target.type === "file") upload(target, [...target.files]);
  else if (target.name && !target.matches(`${TYPED}, [data-manual]`)) send(requestOf(target), target);
  if (target.matches("[data-once]")) target.value = "";
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#page button:is([data-do], [data-look], [data-print])");
  if (target.closest("#refusals")) target.closest("#refusals").replaceChildren();
  if (!button) return;
  sendTyping();
  press(button);
});

// A file that misses its box must not make the browser leave the page to show it.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = event.target.closest(".drop") ? "copy" : "none";
});
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const control = event.target.closest(".drop")?.querySelector("input");
  if (control) upload(control, [...event.dataTransfer.files]);
});

// The file may have been changed meanwhile, by hand or in another tab.
addEventListener("focus", () => refresh({ onlyIfChanged: true }));
addEventListener("pageshow", () => refresh({ onlyIfChanged: true }));
addEventListener("popstate", () => refresh());
addEventListener("beforeunload", (event) => {
  for (const control of typing) sendOnLeaving(requestOf(control));
  if (!isSaved()) event.preventDefault();
});

// Whatever was typed before this script had loaded.
for (const control of document.querySelectorAll(TYPED)) {
  if (control.value !== control.defaultValue) typing.add(control);
}
sendTyping();
loadParts();
