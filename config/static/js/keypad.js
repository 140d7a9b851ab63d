// Answering a question card. Cards are swapped in and out, so every listener is on the document.

function press(box, key) {
  if (key === "Backspace") box.value = box.value.slice(0, -1);
  else if (box.value.length < box.maxLength) box.value += key;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function chooseSlot(matching, chosen) {
  for (const slot of matching.querySelectorAll("[data-slot]")) {
    slot.setAttribute("aria-pressed", slot === chosen);
  }
}

function placeTile(tile) {
  const matching = tile.closest(".matching");
  const slots = [...matching.querySelectorAll("[data-slot]")];
  const field = (slot) => slot.parentElement.querySelector("input");
  const slot = slots.find((each) => each.getAttribute("aria-pressed") === "true");
  field(slot).value = tile.dataset.tile;
  slot.querySelector(".placed").replaceChildren(tile.firstElementChild.cloneNode(true));
  const used = slots.map((each) => field(each).value);
  for (const each of matching.querySelectorAll("[data-tile]")) {
    each.classList.toggle("used", used.includes(each.dataset.tile));
  }
  const next = slots[used.indexOf("")] || slot;
  chooseSlot(matching, next);
  next.scrollIntoView({ block: "nearest" });
  const told = next === slot ? [slot] : [slot, next];
  matching.querySelector("[role=status]").textContent = told.map((each) => each.textContent).join(". ");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-key], [data-slot], [data-tile]");
  if (!button) return;
  if ("key" in button.dataset) press(button.form.querySelector("[data-keypad]"), button.dataset.key);
  else if ("slot" in button.dataset) chooseSlot(button.closest(".matching"), button);
  else placeTile(button);
});

// A tapped key does not take the focus, so Enter afterwards sends the answer.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-key]")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input, textarea, select")) return;
  const box = [...document.querySelectorAll("[data-keypad]")].find((each) => each.offsetParent);
  if (!box) return;
  if (/^([\d.,/:-]|Backspace)$/.test(event.key)) {
    event.preventDefault();
    press(box, event.key);
    box.focus();
  } else if (event.key === "Enter" && box.value && !event.target.closest("a, button, summary")) {
    box.form.querySelector("[data-check]").click();
  }
});
