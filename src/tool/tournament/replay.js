// Steps through a game by the buttons, the arrow keys or the list of moves.

const PAUSE_MS = 900;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const steps = [...byId("steps").querySelectorAll("button")];
const bytes = Uint8Array.from(byId("board").dataset.boards?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
/** @type {Promise<string[]>} */
const boards = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const last = steps.length - 1;
let [shown, timer] = [0, 0];

/** @param {number} wanted */
async function show(wanted, plays = false) {
  shown = Math.max(0, Math.min(last, wanted));
  clearTimeout(timer);
  timer = plays && shown < last ? window.setTimeout(() => show(shown + 1, true), PAUSE_MS) : 0;
  byId("play").textContent = timer ? "Stop" : "Play";
  byId("board").innerHTML = (await boards)[shown];
  byId("headline").textContent = shown ? `Move ${shown} of ${last}: ${steps[shown].textContent}` : "The start";
  steps.forEach((step, at) => (step.ariaCurrent = at === shown ? "step" : null));
  byId("steps").scrollTop = steps[shown].offsetTop - byId("steps").clientHeight / 2;
}

/** @param {string} key @returns {boolean} whether it means anything */
function press(key) {
  const wanted = { Home: 0, ArrowLeft: shown - 1, ArrowRight: shown + 1, End: last }[key];
  if (wanted !== undefined) show(wanted);
  return wanted !== undefined;
}

document.querySelectorAll("button[value]").forEach((button) => {
  button.addEventListener("click", () => press(button.getAttribute("value") ?? ""));
});
addEventListener("keydown", (event) => {
  if (!event.altKey && !event.metaKey && press(event.key)) event.preventDefault();
});
steps.forEach((step, at) => step.addEventListener("click", () => show(at)));
byId("play").addEventListener("click", () => (timer ? show(shown) : show((shown + 1) % steps.length, true)));
show(0);
