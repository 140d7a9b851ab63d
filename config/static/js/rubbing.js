// Rubbing a hat uncovers a small patch of its surface, which closes again behind the finger.

const PATCH = 0.17;
const FADE_MS = 1100;
const KEY_STEP = 0.09;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const calm = matchMedia("(prefers-reduced-motion: reduce)");
let hat, finger, down, trail = [], drawing = false;

function rub(target, x, y) {
  if (hat !== target) trail = [];
  hat = target;
  finger = { x: Math.min(0.9, Math.max(0.1, x)), y: Math.min(0.82, Math.max(0.18, y)) };
  const last = trail.at(-1);
  if (!last || Math.hypot(last.x - finger.x, last.y - finger.y) > 0.05) {
    trail = [...trail.slice(-6), { ...finger, at: performance.now() }];
    document.dispatchEvent(new CustomEvent("sound", { detail: "rub" }));
    if (!calm.matches) sparkle(finger);
  }
  if (!hat.matches(".touched")) document.getElementById("announcer").textContent = hat.dataset.feels;
  hat.classList.add("touched");
  if (!drawing) draw();
}

function draw() {
  const now = performance.now();
  trail = trail.filter(({ at }) => now - at < FADE_MS);
  const patches = trail.map((point) => ({ ...point, size: 1 - ((now - point.at) / FADE_MS) ** 2 }));
  if (down) patches.push({ ...finger, size: 1 });
  const circles = patches.map(({ x, y, size }) => {
    const radius = PATCH * size * hat.clientWidth;
    return `radial-gradient(circle at ${100 * x}% ${100 * y}%, #000 ${0.8 * radius}px, transparent ${radius}px)`;
  });
  if (circles.length) hat.style.setProperty("--patches", circles.join());
  else hat.style.removeProperty("--patches");
  hat.classList.toggle("rubbed", trail.length > 0);
  drawing = trail.length > 0;
  if (drawing) requestAnimationFrame(draw);
}

function sparkle({ x, y }) {
  const spark = Object.assign(document.createElement("span"), { className: "sparkle" });
  Object.assign(spark.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  hat.append(spark);
  const angle = 2 * Math.PI * Math.random();
  const at = (far) => `translate(${far * Math.cos(angle)}px, ${far * Math.sin(angle)}px)`;
  const flight = [{ transform: at(45) }, { transform: `${at(110)} rotate(160deg) scale(.2)` }];
  spark.animate(flight, { duration: 700, easing: "ease-out" }).onfinish = () => spark.remove();
}

function follow(event) {
  const target = event.target.closest(".rubbing");
  if (!target) return;
  if (event.type === "pointerdown") down = true;
  if (!event.buttons) return;
  const box = target.getBoundingClientRect();
  // Above a fingertip, which would hide the patch.
  const lift = event.pointerType === "touch" ? 0.1 : 0;
  rub(target, (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height - lift);
}

function lift() {
  down = false;
  if (hat && !drawing) draw();
}

document.addEventListener("pointerdown", follow);
document.addEventListener("pointermove", follow);
for (const end of ["pointerup", "pointercancel", "focusout"]) document.addEventListener(end, lift);

function rubByKey(target, [dx, dy]) {
  const from = hat === target ? finger : { x: 0.5, y: 0.56 };
  down = true;
  rub(target, from.x + dx * KEY_STEP, from.y + dy * KEY_STEP);
}

document.addEventListener("keydown", (event) => {
  if (event.target.matches(".rubbing") && event.key in ARROWS) rubByKey(event.target, ARROWS[event.key]);
});
document.addEventListener("click", ({ target, detail }) => {
  if (target.matches(".rubbing") && detail === 0) rubByKey(target, [0, 0]);
});
