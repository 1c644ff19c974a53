// Follows links and forms without leaving the page, and plays the frames of a move.
// It knows no game: the server draws every view, and each works without this script.

const PACE = { step: 230, caption: 750, bot: 500, typing: 200 };
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** Counts what the user has asked for, so that an earlier answer or animation gives way. */
let latest = 0;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<Document | null>} null if there is no view to show, or no longer any need
 */
async function load(url, request = {}) {
  const mine = ++latest;
  document.body.ariaBusy = "true";
  let page = null;
  let problem = "";
  try {
    const response = await fetch(url, request);
    const text = await response.text();
    page = new DOMParser().parseFromString(text, "text/html");
    if (!page.getElementById("view")) problem = text || `The server refused this: ${response.statusText}.`;
  } catch {
    problem = "The server does not answer. Start gamespec serve again, and go on: the game is in this page's address.";
  }
  if (mine !== latest) return null;
  document.body.ariaBusy = null;
  byId("notice").textContent = problem;
  return problem ? null : page;
}

/**
 * @param {string} url
 * @param {{request?: RequestInit, animate?: boolean, replace?: boolean}} how
 */
async function go(url, { request, animate = false, replace = false } = {}) {
  const page = await load(url, request);
  if (!page) return;
  const mine = latest;
  const view = /** @type {HTMLElement} */ (page.getElementById("view"));
  const link = new URL(view.dataset.link ?? "", location.href).href;
  const moved = link !== location.href;
  history[replace || !moved ? "replaceState" : "pushState"](null, "", link);
  const focused = document.activeElement?.id ?? "";
  if (animate && moved && !still.matches) await playFrames(view);
  if (mine !== latest) return;
  document.title = page.title;
  byId("view").replaceWith(view);
  const next = document.getElementById(focused) ?? view.querySelector("#board button") ?? byId("headline");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (!view.querySelector("#board, #canvas")) scrollTo(0, 0);
  await settle();
}

/**
 * Shows the frames of `view` on the board that is still on the page.
 * @param {HTMLElement} view
 */
async function playFrames(view) {
  const mine = latest;
  const [board, story] = [byId("board"), byId("story")];
  if (!board) return;
  story.replaceChildren();
  for (const frame of view.querySelectorAll("template")) {
    if (mine !== latest) return;
    board.classList.add("moving");
    board.replaceChildren(frame.content.cloneNode(true));
    const caption = frame.dataset.caption;
    if (caption) story.append(Object.assign(document.createElement("span"), { textContent: caption }), " ");
    await pause(caption ? PACE.caption : PACE.step);
  }
}

/** What follows once a view is on the page. */
async function settle() {
  const mine = latest;
  const announced = [...document.querySelectorAll("[data-announce]")].reverse();
  byId("announcer").textContent = announced.map((part) => part.textContent).join(" ");
  const current = document.querySelector("#moves [aria-current]");
  if (current instanceof HTMLElement) byId("moves").scrollTop = current.offsetTop - byId("moves").clientHeight / 2;
  const bot = byId("bot-move");
  if (!(bot instanceof HTMLAnchorElement)) return;
  await pause(PACE.bot);
  // A move would wipe out what is being entered for the next game.
  if (mine === latest && !document.activeElement?.closest(".fields label")) await go(bot.href, { animate: true, replace: true });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function encode(form, button) {
  return new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  void go(link.href, { animate: "animate" in link.dataset });
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  const setting = (/** @type {string} */ name) => event.submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const [action, fields] = [setting("action") ?? "", encode(form, event.submitter)];
  if (setting("method") !== "post") {
    void go(`${action}?${fields}`, { animate: "animate" in form.dataset, replace: form.id === "editor" });
  } else if (!document.body.ariaBusy || form.id === "editor") {
    void go(action, { request: { method: "POST", body: fields } });
  }
});

// The editor follows what is typed, and leaves the field being typed in alone.
document.addEventListener("input", async (event) => {
  const form = event.target instanceof Element && event.target.closest("#editor");
  if (!(form instanceof HTMLFormElement) || /** @type {Element} */ (event.target).matches("[type=radio]")) return;
  const mine = ++latest;
  await pause(PACE.typing);
  const page = mine === latest && (await load(`/editor?${encode(form, null)}`));
  if (!page) return;
  history.replaceState(null, "", page.getElementById("view")?.dataset.link);
  for (const part of page.querySelectorAll("[data-live]")) byId(part.id).replaceWith(part);
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
  const step = { ArrowLeft: "back", ArrowRight: "forward" }[event.key];
  if (step && !isTyping && !event.altKey && !event.metaKey) document.getElementById(step)?.click();
});

addEventListener("popstate", () => void go(location.href, { replace: true }));

history.replaceState(null, "", byId("view").dataset.link);
void settle();
