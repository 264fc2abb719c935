"use strict";
const body = document.querySelector("#students tbody");
const headings = [...document.querySelectorAll("#students thead th")];
const [search, shown, all] = ["search", "shown", "all"].map(id => document.getElementById(id));
const rows = [...body.rows].map(row => ({row, cells: [...row.cells].map(cell => cell.textContent)}));
const byText = new Intl.Collator(undefined, {numeric: true}).compare;
// Laying out thousands of rows is what takes time, so only the first are in the page until asked for.
let most = 300;

function draw() {
  const wanted = search.value.trim().toLowerCase();
  const found = rows.filter(({cells}) => cells.join(" ").toLowerCase().includes(wanted));
  body.replaceChildren(...found.slice(0, most).map(({row}) => row));
  shown.textContent = `Showing ${Math.min(found.length, most)} of ${rows.length}`;
  all.hidden = found.length <= most;
}

headings.forEach((heading, column) => heading.firstChild.addEventListener("click", () => {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const number = ({cells}) => isNaN(parseFloat(cells[column])) ? -1e9 : parseFloat(cells[column]);
  const numeric = heading.classList.contains("number");
  rows.sort((a, b) => sign * (numeric ? number(a) - number(b) : byText(a.cells[column], b.cells[column])));
  headings.forEach(other => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  draw();
}));
search.addEventListener("input", draw);
all.addEventListener("click", () => { most = Infinity; draw(); search.focus(); });
draw();
