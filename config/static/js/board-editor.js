// The board editor: previews each change, saves it when another square is opened, and lets the
// arrow keys walk the board.

const PREVIEW_DELAY_MS = 350;
const STEPS = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: 10, ArrowDown: -10, End: 999, Home: -999 };

const panel = document.getElementById("panel");
const drawing = document.getElementById("drawing");
const showHeat = document.getElementById("show-heat");
const isChanged = () => panel.dataset.changed === "true";
let leaving = false;
let previewing;

function showWhatApplies() {
  for (const part of panel.querySelectorAll("[data-when]")) {
    const control = panel.elements[part.dataset.when];
    const value = control.type === "checkbox" && !control.checked ? "" : control.value;
    part.hidden = !part.dataset.is.split(" ").includes(value);
  }
}

function preview() {
  htmx.trigger(panel, "htmx:abort");
  htmx.ajax("POST", panel.dataset.preview, { source: panel, swap: "none" }).catch(() => {});
}

panel.addEventListener("input", ({ target }) => {
  if (target.name === "search") return;
  panel.dataset.changed = "true";
  showWhatApplies();
  if (target.matches("textarea, [type=text]")) return;
  clearTimeout(previewing);
  previewing = setTimeout(preview, PREVIEW_DELAY_MS);
});

panel.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.name === "search") event.preventDefault();
});

panel.addEventListener("submit", () => {
  leaving = true;
  clearTimeout(previewing);
});

document.getElementById("discard").addEventListener("click", () => {
  leaving = true;
  const square = panel.elements.square;
  location.replace(location.pathname + (square ? `?square=${square.value}` : ""));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-open]");
  if (!link || !isChanged()) return;
  event.preventDefault();
  panel.elements.open.value = link.dataset.open;
  document.getElementById("save").click();
});

addEventListener("beforeunload", (event) => {
  if (isChanged() && !leaving) event.preventDefault();
});

drawing.addEventListener("keydown", (event) => {
  const squares = [...drawing.querySelectorAll("a")];
  const here = squares.indexOf(event.target);
  if (here < 0 || !(event.key in STEPS) || event.altKey) return;
  event.preventDefault();
  const next = squares[Math.max(0, Math.min(here + STEPS[event.key], squares.length - 1))];
  event.target.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
});

function drawHeat() {
  document.body.classList.toggle("showing-heat", showHeat.checked);
  sessionStorage.setItem("heat", showHeat.checked ? "on" : "");
}

showHeat.addEventListener("change", drawHeat);
showHeat.checked = Boolean(sessionStorage.getItem("heat"));
drawHeat();
showWhatApplies();
drawing.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
if (isChanged() || panel.elements.square) {
  const wanted = ["[aria-invalid=true]", "#refusal .note", "h2"];
  wanted.map((selector) => panel.querySelector(selector)).find(Boolean).focus();
}
