// The preview of a class list. Its ticked rows travel as one field, however many there are.

const form = document.getElementById("roster");
const rows = [...form.querySelectorAll(".name-row")].map((element) => ({
  element,
  tick: element.querySelector("[type=checkbox]"),
  name: element.querySelector("[type=text]"),
}));
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/ł/g, "l");
let sent = false;

function showTicks() {
  for (const { element, tick, name } of rows) {
    element.classList.toggle("unticked", !tick.checked);
    name.required = tick.checked;
  }
  document.getElementById("ticked").textContent = rows.filter((row) => row.tick.checked).length;
}

form.addEventListener("change", showTicks);

form.addEventListener("click", ({ target }) => {
  if (!target.dataset.ticks) return;
  const all = target.dataset.ticks === "all";
  for (const { element, tick } of rows) {
    if (!element.hidden && (!all || element.closest("[data-new]"))) tick.checked = all;
  }
  showTicks();
});

const find = document.getElementById("find");
const group = document.getElementById("group");
const inGroup = (element) => !group?.value || element.dataset.group === group.value;

function showWanted() {
  const wanted = plain(find?.value.trim() ?? "");
  for (const { element, name } of rows) {
    const skipped = element.closest("#skipped");
    element.hidden = !(skipped || inGroup(element)) || !plain(name.value).includes(wanted);
  }
  for (const section of form.querySelectorAll("section:not(#skipped)")) {
    section.hidden = !section.querySelector(".name-row:not([hidden])");
  }
}

find?.addEventListener("input", showWanted);

group?.addEventListener("change", () => {
  for (const { element, tick } of rows) tick.checked = inGroup(element) && Boolean(element.closest("[data-new]"));
  showWanted();
});

// Enter in a box would save the list while the teacher is still correcting it.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

form.addEventListener("submit", (event) => {
  if (sent) event.preventDefault();
  sent = true;
  const ticked = rows.filter((row) => row.tick.checked);
  form.elements.chosen.value = JSON.stringify(ticked.map((row) => [row.element.dataset.listed, row.name.value]));
  setTimeout(() => (sent = false), 5000);
});

addEventListener("pageshow", showTicks);
showTicks();
