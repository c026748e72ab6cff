/** Sorts and filters the table of students. Its state is in the address, so Back keeps it and a link can set it. */
export const TABLE_SCRIPT = String.raw`
const section = document.getElementById("students");
const fields = [...section.querySelectorAll("input, select")];
const headers = [...section.querySelectorAll("thead th")];
const body = section.querySelector("tbody");
const { compare } = new Intl.Collator(undefined, { numeric: true });
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...body.rows].map((row) => ({
  row,
  who: plain(row.dataset.who),
  states: row.dataset.states.split(","),
  faults: JSON.parse(row.dataset.faults),
}));
let state;

function filter() {
  const words = plain(state.get("find") ?? "").split(/[\s,]+/);
  const allows = (name, values) => !state.get(name) || values.includes(state.get(name));
  for (const { row, who, states, faults } of rows) {
    row.hidden = !(words.every((word) => who.includes(word)) && allows("status", states) && allows("fault", faults));
  }
  section.querySelector("output").value = rows.filter(({ row }) => !row.hidden).length + " of " + rows.length;
}

function sort() {
  const column = Math.max(0, headers.findIndex((header) => header.textContent === state.get("sort")));
  const sign = state.get("order") === "descending" ? -1 : 1;
  for (const header of headers) header.removeAttribute("aria-sort");
  headers[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const order = (one, other) =>
    one.dataset.points ? one.dataset.points - other.dataset.points : compare(one.textContent, other.textContent);
  const sorted = rows.map(({ row }) => row).sort((one, other) => sign * order(one.cells[column], other.cells[column]));
  if (sorted.some((row, at) => row !== body.rows[at])) body.replaceChildren(...sorted);
}

function remember(name, value) {
  if (value) state.set(name, value);
  else state.delete(name);
  history.replaceState(null, "", "#" + state);
}

function restore() {
  state = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) field.value = state.get(field.name) ?? "";
  sort();
  filter();
}

for (const field of fields) field.addEventListener("input", () => {
  remember(field.name, field.value);
  filter();
});
for (const header of headers) header.addEventListener("click", () => {
  remember("order", header.getAttribute("aria-sort") === "ascending" ? "descending" : "");
  remember("sort", header.textContent);
  sort();
});
for (const link of document.querySelectorAll("a[href^='#']")) link.addEventListener("click", (event) => {
  event.preventDefault();
  history.pushState(null, "", link.hash);
  restore();
  section.scrollIntoView();
  section.focus();
});
addEventListener("hashchange", restore);
restore();
`;

/** A link to the table with only some of the students in it. */
export function linkToStudents(filter: { status: string } | { fault: string }): string {
  return `#${new URLSearchParams(filter)}`;
}
