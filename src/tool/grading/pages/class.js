// Sorts and filters the table of students. The history keeps the view, for the way back from a report.

/** @typedef {{column: number, descending: boolean, group: string, text: string}} View */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const table = /** @type {HTMLTableElement} */ (document.querySelector(".heat"));
const search = /** @type {HTMLInputElement} */ (byId("search"));
const groups = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll("[data-rows]")]);
const headings = [...table.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });

/** Without case and accents, so that `celik` finds Çelik. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const students = [...table.tBodies[0].rows].map((row, place) => {
  const cells = [...row.cells].map((cell) => cell.textContent ?? "");
  return { row, place: String(place), cells, words: plain(`${cells[0]} ${cells.at(-1)}`) };
});
students.sort((one, other) => collator.compare(one.cells[0], other.cells[0]));

/** @type {View} */
const view = { column: 1, descending: false, group: "", text: "", ...history.state };

function sort() {
  const { column, descending } = view;
  // What has no score comes before any that has.
  const points = (/** @type {string} */ text) => (/\d/.test(text) ? Number(text) : -1);
  /** @type {(one: string, other: string) => number} */
  const compare = headings[column].matches(".who, .why")
    ? (one, other) => Number(!one) - Number(!other) || collator.compare(one, other)
    : (one, other) => points(one) - points(other);
  const sorted = students.toSorted((one, other) => (descending ? -1 : 1) * compare(one.cells[column], other.cells[column]));
  table.tBodies[0].replaceChildren(...sorted.map(({ row }) => row));
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].ariaSort = descending ? "descending" : "ascending";
}

function filter() {
  const group = groups.find((button) => key(button) === view.group);
  const members = group && new Set(group.dataset.rows?.split(" "));
  const wanted = plain(view.text).split(/\s+/);
  for (const { row, place, words } of students) {
    row.hidden = members?.has(place) === false || !wanted.every((word) => words.includes(word));
  }
  groups.forEach((button) => (button.ariaPressed = String(button === group)));
  const reasons = [group?.value, view.text.trim() && `“${view.text.trim()}”`].filter(Boolean);
  const shown = students.filter(({ row }) => !row.hidden).length;
  byId("shown").textContent = reasons.length ? `${shown} of ${students.length}: ${reasons.join(", ")}` : `All ${shown}`;
  if (reasons.length) byId("students").classList.add("narrowed");
  byId("everybody").hidden = !reasons.length;
  if (search.value !== view.text) search.value = view.text;
}

/** Two mistakes can be told in the same words. @param {HTMLButtonElement} button */
const key = (button) => `${groups.indexOf(button)} ${button.value}`;

/** @param {Partial<View>} changes @param {() => void} redraw */
function change(changes, redraw) {
  history.replaceState(Object.assign(view, changes), "");
  redraw();
}

headings.forEach((heading, column) => heading.addEventListener("click", () => {
  change({ column, descending: view.column === column && !view.descending }, sort);
  if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
}));
groups.forEach((button) => button.addEventListener("click", () => {
  const isBesideTable = byId("students").contains(button);
  const group = isBesideTable && view.group === key(button) ? "" : key(button);
  change(isBesideTable ? { group } : { group, text: "" }, filter);
  if (!isBesideTable) byId("students").scrollIntoView();
}));
search.addEventListener("input", () => change({ text: search.value }, filter));
byId("everybody").addEventListener("click", () => change({ group: "", text: "" }, filter));

// The page comes sorted, and may have been written again since with fewer columns.
if (view.column >= headings.length) view.column = 1;
if (history.state) sort();
filter();
