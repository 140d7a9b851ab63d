// A live screen: takes whole partials, in any order and by any road, and shows the newest.

import { ask, connect } from "./connection.js";
import { tell } from "./page.js";
import { actOut, markSeen } from "./moves.js";
import { remember, replace } from "./regions.js";

const versions = new Map();
const waiting = new Map();
const busy = new Set();
let loading = null;

const screen = () => document.getElementById("screen");

function receive(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  for (const partial of [...parsed.content.children]) {
    const { source, version, page } = partial.dataset;
    if (Number(version) < versions.get(source)) continue;
    versions.set(source, Number(version));
    if (page && page !== screen().dataset.page) return loadAnew();
    const regions = [...partial.children].map((region) => document.adoptNode(region));
    // Feedback on an answer does not wait for somebody else's counter to finish walking.
    const work = regions.find((region) => document.getElementById(region.id)?.matches(".task[data-hold]"));
    const working = work && replace(work);
    waiting.set(source, { version, working, regions: regions.filter((region) => region !== work) });
    show(source);
  }
}

async function show(source) {
  if (busy.has(source)) return;
  busy.add(source);
  try {
    while (waiting.has(source)) {
      await loading;
      const { version, working, regions } = waiting.get(source);
      waiting.delete(source);
      await actOut(regions);
      // A newer panel may have gone in ahead of this one.
      const overtaken = waiting.has(source);
      for (const region of regions) if (!(overtaken && region.id === "task")) await replace(region);
      await working;
      screen().dataset.version = version;
    }
  } finally {
    busy.delete(source);
  }
}

// Without a reload where it can be helped, since that would take a projector out of full screen.
function loadAnew() {
  if (screen().matches(".tablet")) return location.reload();
  loading = (loading || Promise.resolve()).then(async () => {
    try {
      const { response, html } = await ask();
      const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("screen");
      if (!fresh || response.redirected) return location.assign(response.url);
      const focused = document.activeElement.id;
      screen().replaceWith(fresh);
      adopt();
      window.htmx.process(fresh);
      document.getElementById(focused)?.focus();
    } catch {
      // The next catch-up finds the page still out of date, and tries again.
    }
  });
}

function adopt() {
  remember(screen());
  markSeen(screen());
}

export function goLive({ asksOnlyWhenQuiet }) {
  adopt();
  // On the request itself, since a push may replace the button before its reply comes.
  document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    xhr.addEventListener("load", () => {
      if (xhr.status !== 200) return;
      const notice = xhr.getResponseHeader("X-Notice");
      if (notice) tell(decodeURIComponent(notice));
      receive(xhr.responseText);
    });
  });
  const shown = () => [...versions].map((pair) => pair.join("=")).join(" ");
  connect({ path: screen().dataset.socket, receive, shown, restart: () => versions.clear(), asksOnlyWhenQuiet });
}
