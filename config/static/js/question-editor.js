// The question editor: rows that come and go, and a warning before work is lost.

const editor = document.getElementById("editor");
const FIRST_RANGE = { letter_from: "2", letter_to: "10" };
let unsaved = "unsaved" in editor.dataset;
let trying = false;

function changed() {
  editor.querySelectorAll("[data-place]").forEach((tick, place) => (tick.value = place));
  editor.dispatchEvent(new Event("input", { bubbles: true }));
}

function addRow(rows) {
  const template = rows.querySelector("template");
  const row = template.content.firstElementChild.cloneNode(true);
  template.before(row);
  return row;
}

// Each {a} in the question gets a row among the letters.
function addNewLetters() {
  if (!editor.elements.template.checked) return;
  const rows = editor.querySelector("#letters [data-rows]");
  for (const [, letter] of editor.elements.prompt.value.matchAll(/\{(\p{L})\}/gu)) {
    const boxes = [...rows.querySelectorAll("[name=letter]")];
    if (boxes.some((box) => box.value.trim() === letter)) continue;
    const row = boxes.find((box) => !box.value)?.closest("[data-row]") || addRow(rows);
    for (const [name, value] of Object.entries({ letter, ...FIRST_RANGE })) {
      row.querySelector(`[name=${name}]`).value ||= value;
    }
    changed();
  }
}

function markFaults() {
  for (const field of editor.querySelectorAll("[aria-describedby^=fault-]")) {
    const fault = document.getElementById(field.getAttribute("aria-describedby").split(" ")[0]);
    field.setAttribute("aria-invalid", Boolean(fault.textContent.trim()));
  }
}

editor.addEventListener("click", ({ target }) => {
  const rows = target.closest("[data-rows]");
  if (target.matches("[data-add-row]")) {
    const row = addRow(rows);
    changed();
    row.querySelector("input:not([data-place])").focus();
  } else if (target.matches("[data-remove-row]")) {
    target.closest("[data-row]").remove();
    changed();
    rows.querySelector("[data-add-row]").focus();
  } else if (target.matches("[data-leave]")) {
    unsaved = false;
  }
});

editor.addEventListener("change", ({ target }) => {
  if (target.matches("[name=prompt], [name=template]")) addNewLetters();
});
editor.addEventListener("input", () => (unsaved = true));
editor.addEventListener("submit", () => (unsaved = false));
window.addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

document.addEventListener("htmx:beforeSwap", () => {
  trying = Boolean(document.activeElement.closest(".question-card"));
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  markFaults();
  if (target.id === "picture") changed();
  if (target.id === "preview" && trying) {
    target.querySelector(".answering :is(input:not([type=hidden]), button)")?.focus();
  }
});
markFaults();
