// Every request goes through here, so that one which takes long shows its progress and can be stopped.

const PATIENCE = 400;
const bar = document.getElementById("progress");
let waiting = 0;
let timer;

bar.querySelector("button").addEventListener("click", () => fetch("/stop", { method: "POST" }));

export async function ask(address, options) {
  if (waiting++ === 0) timer = setInterval(showProgress, PATIENCE);
  try {
    const response = await fetch(address, options);
    return { status: response.status, text: await response.text() };
  } finally {
    if (--waiting === 0) {
      clearInterval(timer);
      bar.hidden = true;
    }
  }
}

async function showProgress() {
  const task = await fetch("/work").then((response) => response.json(), () => ({}));
  bar.hidden = !task.label || waiting === 0;
  if (bar.hidden) return;
  const label = bar.querySelector("span");
  if (label.textContent !== task.label) label.textContent = task.label;
  if (task.done) bar.querySelector("progress").value = task.done;
  else bar.querySelector("progress").removeAttribute("value");
}
