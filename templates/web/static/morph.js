// Makes the page match a new copy of itself, and keeps the focus, the scroll and whatever is being typed.

export function morph(old, fresh, isBusy) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const before = old.defaultValue;
  copyAttributes(old, fresh);
  if (!old.hasAttribute("data-own")) morphChildren(old, fresh, isBusy);
  if (isBusy(old)) return;
  if (old.matches("select")) old.selectedIndex = [...old.options].findIndex((option) => option.defaultSelected);
  else if (old.matches("[type=checkbox][name], [type=radio]")) old.checked = old.defaultChecked;
  else if (old.matches("input, textarea") && old.defaultValue !== before) old.value = old.defaultValue;
}

function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "aria-busy") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name === "open" && old.hasAttribute("data-unfolded")) continue; // the user may have folded it since
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh, isBusy) {
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = matchFrom(next, child);
    if (!match) {
      old.insertBefore(child, next);
      continue;
    }
    removeUntil(next, match);
    next = match.nextSibling;
    morph(match, child, isBusy);
  }
  removeUntil(next, null);
}

// Only an element with an id is looked for further on, so nothing that has one is dropped for want of a match.
function matchFrom(node, child) {
  const isSame = (other) => other.nodeName === child.nodeName && other.id === child.id;
  while (child.id && node && !isSame(node)) node = node.nextSibling;
  return node && isSame(node) ? node : null;
}

function removeUntil(node, end) {
  while (node !== end) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
}
