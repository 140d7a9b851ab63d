// Acts out the latest throws on the old scene, before the new one takes its place.

const STEP_MS = 210;
const JUMP_MS = 650;
const ROLL_MS = 450;
const BEAT_MS = 350;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const centres = JSON.parse(document.querySelector("[data-centres]")?.dataset.centres ?? "{}");
const lastSeen = new Map();

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const sound = (name) => document.dispatchEvent(new CustomEvent("sound", { detail: name }));

function unseen(counters) {
  const { game, script } = counters.dataset;
  const steps = JSON.parse(script).filter(([number]) => number > (lastSeen.get(game) ?? 0));
  if (steps.length) lastSeen.set(game, steps.at(-1)[0]);
  return steps;
}

export function markSeen(screen) {
  screen.querySelectorAll(".counters").forEach(unseen);
}

export async function actOut(regions) {
  const region = regions.find((each) => each.querySelector(".counters"));
  const old = region && document.getElementById(region.id);
  if (!old) return;
  const steps = unseen(region.querySelector(".counters"));
  if (!steps.length || calm.matches || document.hidden) return;
  const stage = old.closest(".tile, .tablet");
  // Several turns at once, as when computers play, go faster.
  const pace = Math.min(1, 6 / steps.length);
  stage.classList.add("moving");
  for (const [index, [, kind, seat, numbers]] of steps.entries()) {
    const counter = old.querySelector(`[data-seat="${seat}"]`);
    if (index && kind !== "Walked") await pause(BEAT_MS * pace);
    if (kind === "Threw") await roll(stage.querySelector(".dice"), numbers, ROLL_MS * pace);
    else if (counter && kind === "Walked") await walk(counter, ...numbers, pace);
    else if (counter) await hop(counter, ...numbers, JUMP_MS * pace, 70);
  }
  stage.classList.remove("moving");
}

function showFaces(dice, faces) {
  [...dice.children].forEach((die, index) => (die.src = die.src.replace(/\d(?=\.svg$)/, faces(index))));
}

// Only for show: the throw itself comes from the server.
export function tumble(dice) {
  dice.classList.add("rolling");
  const timer = calm.matches ? 0 : setInterval(() => showFaces(dice, () => 1 + Math.floor(6 * Math.random())), 90);
  return () => {
    clearInterval(timer);
    dice.classList.remove("rolling");
  };
}

async function roll(dice, faces, ms) {
  if (!dice) return;
  sound("roll");
  const stop = tumble(dice);
  await pause(ms);
  stop();
  showFaces(dice, (index) => faces[index]);
  await pause(ms / 2);
}

async function walk(counter, start, end, pace) {
  const step = Math.sign(end - start);
  for (let square = start; square !== end; square += step) {
    await hop(counter, square, square + step, STEP_MS * pace, 22);
  }
}

async function hop(counter, from, to, ms, height) {
  const [[x0, y0], [x1, y1]] = [centres[from], centres[to]];
  const began = performance.now();
  for (let part = 0; part < 1; ) {
    await pause(16);
    part = Math.min(1, (performance.now() - began) / ms);
    const lift = height * Math.sin(Math.PI * part);
    counter.setAttribute("transform", `translate(${x0 + (x1 - x0) * part} ${y0 + (y1 - y0) * part - lift})`);
  }
  sound("step");
}
