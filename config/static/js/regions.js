// Replaces a screen's regions without disturbing the person who is using them.

const DOUBLE_TAP_MS = 400;
const LONGEST_PRESS_MS = 4000;

const shown = new WeakMap();
const swappedAt = new WeakMap();
const drafts = new Map();
let pressed, released = Promise.resolve();

document.addEventListener("pointerdown", ({ target }) => {
  const button = target.closest("button, summary, a");
  pressed = button;
  released = new Promise((resolve) => {
    const done = () => {
      if (pressed === button) pressed = null;
      resolve();
    };
    // The click follows the release, and must still find its button.
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(done, 60), { once: true });
    setTimeout(done, LONGEST_PRESS_MS);
  });
});

// The second tap of a double tap must not land on whatever has just taken the first one's place.
document.addEventListener("click", (event) => {
  const region = event.composedPath().find((node) => swappedAt.has(node));
  if (event.detail > 1 && region && event.timeStamp - swappedAt.get(region) < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

export function remember(screen) {
  for (const region of screen.querySelectorAll("[id]")) shown.set(region, region.outerHTML);
}

export async function replace(region) {
  while (pressed && document.getElementById(region.id)?.contains(pressed)) await released;
  const old = document.getElementById(region.id);
  const html = region.outerHTML;
  if (!old || shown.get(old) === html) return;
  if (old.dataset.hold && old.dataset.hold === region.dataset.hold) return;

  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  carryOver(old, region);
  old.replaceWith(region);
  shown.set(region, html);
  swappedAt.set(region, performance.now());
  window.htmx.process(region);
  if (focused) twin(focused, region)?.focus({ preventScroll: true });
  region.dispatchEvent(new CustomEvent("region:shown", { bubbles: true, detail: { old } }));
}

function carryOver(old, region) {
  for (const details of old.querySelectorAll("details")) {
    const same = region.querySelector(details.id ? `#${details.id}` : "details");
    if (same) same.open = details.open;
  }
  // A question that a square's question pushed aside comes back as it was left.
  const typed = old.querySelector("input[name=answer]")?.value;
  if (typed) drafts.set(old.dataset.hold, typed);
  const box = region.querySelector("input[name=answer]");
  if (box) box.value = drafts.get(region.dataset.hold) ?? "";
}

function twin(focused, region) {
  if (focused.id) return document.getElementById(focused.id);
  const owner = focused.parentElement?.id;
  return focused.matches("summary") && owner ? region.querySelector(`#${owner} > summary`) : null;
}
