// What every page needs: failed requests are told, and risky buttons ask first.

const notice = document.getElementById("notice");
let hiding;

export function tell(text) {
  notice.textContent = text;
  clearTimeout(hiding);
  hiding = setTimeout(() => (notice.textContent = ""), 6000);
}

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => tell(notice.dataset.unreachable));
}

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isText = (xhr.getResponseHeader("Content-Type") || "").startsWith("text/plain");
  if (xhr.status === 503) tell(notice.dataset.busy);
  else tell(isText ? xhr.responseText : notice.dataset.unreachable);
});

document.addEventListener("click", (event) => {
  const risky = event.target.closest("[data-confirm]");
  if (risky && !confirm(risky.dataset.confirm)) event.preventDefault();
});
