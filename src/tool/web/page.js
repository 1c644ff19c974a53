// Follows links and forms without leaving the page, and plays the frames of a move.
// It knows no game: the server draws every view, and each works without this script.
//
// All that the user asks for waits its turn, and then looks its control up in the view of that
// moment. So nothing is dropped, and nothing acts on a position that has been left.

const PACE = { step: 230, caption: 750, bot: 500, typing: 200, press: 1500 };
const LIST = "/scenarios";
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

let queue = Promise.resolve();
let waiting = 0;
let endPause = () => {};
/** Gives up on a run of the scenarios, which may take long. */
let run = new AbortController();
/** A click is lost if its element is replaced while the button is down. @type {Promise<unknown>} */
let released = Promise.resolve();
/** The scenarios' results as they were left, until something is changed. @type {HTMLElement | null} */
let results = null;
/** How far each view was scrolled when it was left. @type {Map<string | undefined, number>} */
const scrolled = new Map();

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string | undefined} link */
const address = (link) => new URL(link ?? "", location.href);

/** The view and the game of a link. @param {URL} url */
const subject = (url) => `${url.pathname} ${url.searchParams.get("game")}`;

/** Ends as soon as anything else is asked for. @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => {
    endPause = () => resume(null);
    setTimeout(resume, waiting ? 0 : milliseconds);
  });
}

/** @param {() => Promise<void> | void} task */
function enqueue(task) {
  waiting++;
  endPause();
  const start = () => (waiting--, task());
  queue = queue.then(start).then(letBotMove).catch(reportError);
}

async function letBotMove() {
  const bot = byId("bot-move");
  if (!bot || bot.dataset.tried) return;
  // A move would close a menu that is open.
  do await pause(PACE.bot);
  while (!waiting && CSS.supports("selector(:open)") && document.querySelector("select:open"));
  if (waiting) return;
  bot.dataset.tried = "yes";
  enqueue(() => press(bot));
}

/**
 * @param {URL} url
 * @param {RequestInit} request
 * @returns {Promise<HTMLElement | null>} the view, unless there is none to show
 */
async function load(url, request = {}) {
  run = new AbortController();
  const signal = url.pathname === LIST ? run.signal : null;
  let [view, problem] = [/** @type {HTMLElement | null} */ (null), ""];
  document.body.ariaBusy = "true";
  try {
    const response = await fetch(url, { ...request, signal });
    const text = await response.text();
    const page = new DOMParser().parseFromString(text, "text/html");
    view = page.getElementById("view");
    if (view) view.dataset.title = page.title;
    else problem = text || `The server refused this: ${response.statusText}.`;
  } catch {
    if (!signal?.aborted) problem = "The server does not answer. Start gamespec serve again, and go on: the game is in this page's address.";
  }
  document.body.ariaBusy = null;
  byId("notice").textContent = problem;
  await released;
  return view;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function encode(form, button) {
  return new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
}

/** Does what a click on a link or a button does. @param {Element | null} control */
async function press(control) {
  if (control instanceof HTMLAnchorElement && control.href) {
    await go(control.closest("nav") ? resumed(address(control.href)) : address(control.href), control);
  } else if (control instanceof HTMLButtonElement && control.form?.reportValidity()) {
    const [action, sent] = [control.form.getAttribute("action") ?? "", encode(control.form, control)];
    const isPost = (control.getAttribute("formmethod") ?? control.form.getAttribute("method")) === "post";
    await go(address(isPost ? action : `${action}?${sent}`), control, sent, isPost);
  }
}

/** A tab leads back to the game or the draft that was left there, with the engine of now. @param {URL} tab */
function resumed(tab) {
  const left = address(sessionStorage.getItem(subject(tab)) ?? tab.href);
  const [rules, submission] = ["rules", "submission"].map((name) => tab.searchParams.get(name));
  if (rules && rules !== left.searchParams.get("rules")) return tab;
  left.searchParams.delete("submission");
  if (submission) left.searchParams.set("submission", submission);
  return left;
}

/**
 * @param {URL} url
 * @param {HTMLElement | null} control null for the browser's Back and Forward
 * @param {URLSearchParams} [sent] the fields of the control's form
 */
async function go(url, control, sent, isPost = false) {
  const old = byId("view");
  document.querySelectorAll("#news, #complaint").forEach((part) => part.remove());
  if (isPost) results = null;
  const isKept = results !== old && url.pathname === LIST && address(results?.dataset.link).href === url.href;
  control?.setAttribute("aria-busy", "true");
  const view = (isKept && results) || (await load(url, isPost ? { method: "POST", body: sent } : {}));
  control?.removeAttribute("aria-busy");
  if (!view) return;
  const problem = view.querySelector("#problem .complaint");
  if (problem && control && !control.matches("nav a, #load, #list, #retry")) return complain(problem, control);

  const [from, to] = [address(old.dataset.link), address(view.dataset.link ?? url.href)];
  const hasMoved = to.href !== location.href;
  const isStep = control && hasMoved && !control.matches("#bot-move, #editor button, .snapshot button");
  history.scrollRestoration = "manual";
  history[isStep ? "pushState" : "replaceState"](null, "", to);
  scrolled.set(old.dataset.link, scrollY);
  const focused = document.activeElement?.id;
  if (hasMoved && control?.closest("[data-animate]") && !still.matches) await playFrames(view);

  const active = document.activeElement;
  const isSame = subject(from) === subject(to) && !old.querySelector("#saved") && !view.querySelector("#saved");
  const isAfresh = !isSame || control?.id === "start";
  const selection = active instanceof HTMLInputElement || active instanceof HTMLTextAreaElement ? [active.selectionStart, active.selectionEnd] : [];
  const top = scrollY;
  old.replaceWith(view);
  document.title = view.dataset.title ?? document.title;
  if (isSame && control) keepTyped(old, control, sent);
  const next = (!isAfresh && document.getElementById(active?.id || focused || "")) || view.querySelector("[data-focus], #board button") || byId("headline");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if ((next instanceof HTMLInputElement || next instanceof HTMLTextAreaElement) && next.type !== "radio") next.setSelectionRange(selection[0], selection[1]);
  const isReturn = !control || to.pathname === LIST;
  scrollTo(0, isSame && control && !isAfresh ? top : isReturn ? (scrolled.get(view.dataset.link) ?? 0) : 0);
  settle(view);
}

/**
 * Puts the message beside the control that led to it, and leaves the view as it is.
 * @param {Element} problem
 * @param {HTMLElement} control
 */
function complain(problem, control) {
  const form = control instanceof HTMLButtonElement ? control.form : null;
  problem.id = "complaint";
  (control.closest(".headline, .engine, .extras") ?? control.closest(".row") ?? form ?? control).after(problem);
  problem.scrollIntoView({ block: "nearest" });
  const fields = /** @type {Field[]} */ ([...(form?.querySelectorAll("input[id], select, textarea") ?? [])]);
  for (const field of fields) {
    const isWrong = fields.length === 1 || problem.textContent?.includes(`\`${field.name}\``);
    field.ariaInvalid = isWrong ? "true" : null;
    if (isWrong) field.setAttribute("aria-errormessage", problem.id);
  }
}

/**
 * Carries over what has been typed into `old`, but for what the server has had.
 * @param {HTMLElement} old
 * @param {HTMLElement} control
 * @param {URLSearchParams} [sent]
 */
function keepTyped(old, control, sent) {
  for (const field of /** @type {NodeListOf<Field>} */ (old.querySelectorAll("[data-typed]"))) {
    const next = /** @type {Field | null} */ (document.getElementById(field.id));
    if (!next || (field.form?.contains(control) && sent?.get(field.name) === field.value)) continue;
    next.value = field.value;
    next.dataset.typed = "yes";
  }
}

/**
 * Shows the frames of `view` on the board that is still on the page.
 * @param {HTMLElement} view
 */
async function playFrames(view) {
  const [board, story] = [byId("board"), byId("story")];
  if (!board) return;
  story.replaceChildren();
  board.classList.add("moving");
  for (const frame of view.querySelectorAll("template")) {
    if (waiting) return;
    board.replaceChildren(frame.content.cloneNode(true));
    const caption = frame.dataset.caption;
    if (caption) story.append(Object.assign(document.createElement("span"), { textContent: caption }), " ");
    await pause(caption ? PACE.caption : PACE.step);
    await released;
  }
}

/** What follows once a view is on the page. @param {HTMLElement} view */
function settle(view) {
  const announced = [...view.querySelectorAll("[data-announce]")].reverse();
  byId("announcer").textContent = announced.map((part) => part.textContent).join(" ");
  const current = view.querySelector("#moves [aria-current]");
  if (current instanceof HTMLElement) byId("moves").scrollTop = current.offsetTop - byId("moves").clientHeight / 2;
  if (byId("ran")) {
    byId("ran").textContent ||= `Run at ${new Date().toLocaleTimeString()}`;
    results = view;
  }
  remember(view.dataset.link);
}

/** @param {string | undefined} link */
function remember(link) {
  if (!link) return;
  history.replaceState(null, "", link);
  if (["/", "/editor"].includes(location.pathname)) sessionStorage.setItem(subject(address(link)), link);
}

/** The editor follows what is typed, and leaves the fields alone. */
async function preview() {
  const form = document.getElementById("editor");
  if (!(form instanceof HTMLFormElement)) return;
  const sent = encode(form, null);
  const view = await load(address(`/editor?${sent}`));
  if (!view?.dataset.link) return;
  remember((byId("view").dataset.link = view.dataset.link));
  for (const part of view.querySelectorAll("[data-live]")) byId(part.id).replaceWith(part);
  // A pasted FEN may say whose turn it is, and that then moves to its own field.
  const fields = /** @type {Field[]} */ ([...view.querySelectorAll("[id^=field-]")]);
  const isChosen = (/** @type {Field} */ field) => field.matches("select") && field.value !== sent.get(field.name);
  if (fields.some(isChosen) && `${encode(form, null)}` === `${sent}`) {
    for (const field of fields) /** @type {Field} */ (byId(field.id)).value = field.value;
  }
}

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("a, button, #board .board > *");
  if (!control || (control.matches("[href]") && (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey))) return;
  event.preventDefault();
  // Elsewhere, the second half of a double click would land on what the first has brought up.
  if (event.detail > 1 && !control.closest(".board, .controls, #illegal")) return;
  const board = control.closest("#board .board");
  const id = board ? `place-${[...board.children].indexOf(control)}` : control.id;
  run.abort();
  enqueue(() => press(control.isConnected && !board ? control : document.getElementById(id)));
});

document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("a, button, #board"))) return;
  released = new Promise((release) => {
    for (const end of ["click", "pointercancel"]) addEventListener(end, release, { once: true });
    setTimeout(release, PACE.press);
  });
});

let keystrokes = 0;
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLElement) || target.matches("[type=radio]")) return;
  target.dataset.typed = "yes";
  if (!target.closest("#editor")) return;
  const mine = ++keystrokes;
  enqueue(async () => {
    await pause(PACE.typing);
    if (mine === keystrokes) await preview();
  });
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
  const step = { ArrowLeft: "back", ArrowRight: "forward" }[event.key];
  if (step && !isTyping && !event.altKey && !event.metaKey && !(event.repeat && waiting)) enqueue(() => press(byId(step)));
});

addEventListener("popstate", () => {
  const url = address(location.href);
  run.abort();
  enqueue(() => go(url, null));
});

byId("view").dataset.title = document.title;
enqueue(() => settle(byId("view")));
