// A pupil's screen: what is announced, where the focus goes, and the cover on a shared tablet.

import "./keypad.js";
import "./rubbing.js";
import "./sounds.js";
import "./throwing.js";
import { goLive } from "./live.js";
import { speak } from "./speech.js";

const announcer = document.getElementById("announcer");
let pending = [];

const visible = (element) => element.offsetParent && getComputedStyle(element).visibility !== "hidden";

// A throw is told before the story of the square that it reached.
function sentences(region) {
  const parts = [".news", "[data-announce]:not(.news), .prompt"].flatMap((kind) => [...region.querySelectorAll(kind)]);
  return parts.map((part) => part.dataset.announce || part.textContent.trim());
}

function announce(region, old) {
  // Against the computer, one turn of a child's follows another in the same words.
  const before = region.matches(".mine") ? [] : sentences(old);
  const fresh = sentences(region).filter((words) => !before.includes(words));
  pending.push(...(region.matches(".covered") ? fresh.slice(0, 1) : fresh));
}

let byKeyboard = false;
document.addEventListener("keydown", () => (byKeyboard = true));
document.addEventListener("pointerdown", () => (byKeyboard = false));

// Only when the focus has nowhere to be: never away from what a child is doing.
function offerFocus() {
  const busy = document.activeElement !== document.body && visible(document.activeElement);
  if (busy || !byKeyboard) return;
  const places = ["#scene [data-focus]", "#turn [data-focus]", "#task [data-focus]", "#task [data-keypad]", "#task .question"];
  const first = places.flatMap((place) => [...document.querySelectorAll(place)]).find(visible);
  first?.focus({ preventScroll: true });
}

function readAloud(region) {
  const button = region.matches("[data-read-aloud]:not(.covered)") && region.querySelector("[data-speak]");
  if (button) speak(button);
}

let settling;
document.addEventListener("region:shown", ({ target, detail: { old } }) => {
  announce(target, old);
  readAloud(target);
  clearTimeout(settling);
  settling = setTimeout(() => {
    if (pending.length) announcer.textContent = pending.join(" ");
    pending = [];
    offerFocus();
  });
});

document.addEventListener("click", ({ target }) => {
  const covered = target.closest("[data-uncover]")?.closest(".covered");
  if (!covered) return;
  covered.classList.remove("covered");
  covered.querySelector(".cover").remove();
  readAloud(covered);
  offerFocus();
});

const menu = document.querySelector(".menu");
document.addEventListener("pointerdown", ({ target }) => menu.contains(target) || (menu.open = false));

goLive({ asksOnlyWhenQuiet: true });
