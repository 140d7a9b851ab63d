// Keeps a screen in touch. Pushes come by socket; asking over HTTP covers whatever they miss.

const HEARTBEAT_MS = 10000;
const PATIENCE_MS = 5000;
const POLL_MS = 2000;
const LONGEST_RETRY_MS = 10000;

const banner = document.getElementById("offline");

export async function ask(headers = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), 2 * PATIENCE_MS);
  try {
    const response = await fetch(location.pathname, { headers, signal: giveUp.signal });
    if (response.status >= 500) throw new Error(response.statusText);
    return { response, html: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

// `receive` takes each partial; `restart` is called when the server may have started again.
// A screen with one source of news `asksOnlyWhenQuiet`: any push brings it wholly up to date.
export function connect({ path, receive, restart, asksOnlyWhenQuiet }) {
  let socket, asking, retryAt = 0, retries = 0;
  let heardAt = 0, pingedAt = 0, freshAt = Date.now();

  async function catchUp() {
    if (asking) return;
    asking = true;
    try {
      const { response, html } = await ask({ "HX-Request": "true" });
      if (banner.textContent) {
        restart();
        retryAt = 0;
      }
      banner.textContent = "";
      const elsewhere = response.headers.get("HX-Redirect");
      if (elsewhere) location.assign(elsewhere);
      else if (!response.ok || response.headers.get("HX-Refresh")) location.reload();
      else receive(html);
    } catch {
      banner.textContent = banner.dataset.words;
    } finally {
      asking = false;
      freshAt = Date.now();
    }
  }

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    // Connecting counts as a ping, so that a socket which hangs is dropped too.
    pingedAt = Date.now();
    heardAt = 0;
    socket.onopen = restart;
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      heardAt = Date.now();
      retries = 0;
      banner.textContent = "";
      if (data && asksOnlyWhenQuiet) freshAt = heardAt;
      if (data) receive(data);
    };
  }

  function drop() {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    retryAt = Date.now() + Math.min(500 * 2 ** retries++, LONGEST_RETRY_MS) * (0.5 + Math.random());
    catchUp();
  }

  function ping() {
    pingedAt = Date.now();
    heardAt = 0;
    socket.send("ping");
  }

  function tick() {
    const now = Date.now();
    if (socket && !heardAt && now - pingedAt > PATIENCE_MS) drop();
    if (!socket && now >= retryAt) open();
    const live = socket?.readyState === WebSocket.OPEN;
    if (live && heardAt && now - pingedAt > HEARTBEAT_MS) ping();
    if (!document.hidden && now - freshAt > (live ? HEARTBEAT_MS : POLL_MS)) catchUp();
  }

  // A sleeping tablet's socket dies without a word.
  function wake() {
    if (document.hidden) return;
    retryAt = 0;
    if (socket?.readyState === WebSocket.OPEN) ping();
    catchUp();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  for (const failure of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(failure, wake);
  setInterval(tick, 500);
  open();
}
