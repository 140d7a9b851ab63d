// Plain HTTP on a school's network has no clipboard API, but the older command works.

const button = document.querySelector("[data-copies]");

button.addEventListener("click", () => {
  document.getElementById(button.dataset.copies).select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});
