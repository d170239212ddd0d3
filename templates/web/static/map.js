// The map is one stop for the Tab key, and the arrow keys move within it.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function nameHex({ target }) {
  const caption = document.getElementById("pointed-at");
  if (caption) caption.textContent = target.matches(".hexes polygon") ? target.textContent : "";
}

export function listenToMap(pick) {
  document.addEventListener("click", ({ target }) => {
    if (target.matches(".hexes polygon")) pick(target.dataset.hex);
  });
  for (const pointing of ["pointerover", "focusin"]) document.addEventListener(pointing, nameHex);
  document.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".hexes polygon")) return;
    target.parentNode.querySelector("[tabindex='0']").tabIndex = -1;
    target.tabIndex = 0;
  });
  document.addEventListener("keydown", (event) => {
    const hex = event.target;
    if (!hex.matches(".hexes polygon")) return;
    if (event.key in STEPS) {
      const at = hex.dataset.at.split(" ").map((number, axis) => Number(number) + STEPS[event.key][axis]);
      hex.parentNode.querySelector(`[data-at="${at.join(" ")}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      pick(hex.dataset.hex);
    } else {
      return;
    }
    event.preventDefault();
  });
}
