// The dice roll while a finger or Enter is held, and letting go throws them.

import { tumble } from "./moves.js";

let holding = null;

function hold(button) {
  holding ??= { button, stop: tumble(button.querySelector(".dice")) };
}

function letGo(throws) {
  if (!holding) return;
  const { button, stop } = holding;
  holding = null;
  stop();
  // If a push replaced the button meanwhile, its successor stands for it.
  if (throws) (button.isConnected ? button : document.querySelector("[data-roll]"))?.click();
}

document.addEventListener("pointerdown", ({ target, button }) => {
  const roller = target.closest("[data-roll]");
  if (roller && button === 0) hold(roller);
});
document.addEventListener("pointerup", () => letGo(true));
document.addEventListener("pointercancel", () => letGo(false));
document.addEventListener("contextmenu", (event) => holding && event.preventDefault());
addEventListener("blur", () => letGo(false));

// A finger's throw was sent when it let go. A screen reader's click comes alone, and passes.
let liftedAt = -Infinity;
document.addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), true);
document.addEventListener("click", (event) => {
  const followsFinger = event.isTrusted && event.detail > 0 && event.timeStamp - liftedAt < 500;
  if (followsFinger && event.target.closest("[data-roll]")) event.preventDefault();
}, true);

document.addEventListener("keydown", (event) => {
  const roller = document.querySelector("[data-roll]");
  if (event.key !== "Enter" || !roller || getComputedStyle(roller).pointerEvents === "none") return;
  const typing = document.querySelector("[data-keypad]")?.value;
  if (event.target !== roller && (typing || event.target.closest("a, button, input, summary"))) return;
  event.preventDefault();
  if (!event.repeat) hold(roller);
});
document.addEventListener("keyup", ({ key }) => key === "Enter" && letGo(true));
