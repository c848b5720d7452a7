// The gradebook's table: filtering by a bar or a total, searching, and sorting.
const findAll = (selector) => [...document.querySelectorAll(selector)];
const [search] = findAll("input[type=search]");
const [tableBody] = findAll("#students tbody");
const headers = findAll("#students th");
const showAll = document.getElementById("all");

// A search ignores case and accents, so that "garcia" finds García and "soren" Søren.
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const searchable = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/./g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");

const rows = [...tableBody.rows].map((row) => ({
  row,
  tags: row.dataset.tags.split(" "),
  text: searchable(row.textContent),
}));

// The view is kept in the history, so that going back from a student's page finds it as it was.
const view = { filter: null, search: "", column: null, direction: 1, ...history.state };

function changeView(change) {
  history.replaceState(Object.assign(view, change), "");
  filterRows();
}

function filterRows() {
  const words = searchable(view.search).split(/\s+/);
  for (const { row, tags, text } of rows) {
    const isChosen = !view.filter || tags.includes(view.filter);
    row.hidden = !isChosen || !words.every((word) => text.includes(word));
  }
  for (const button of findAll("[data-filter]")) {
    button.setAttribute("aria-pressed", button.dataset.filter === view.filter);
  }
  for (const lesson of findAll(".lesson")) lesson.hidden = lesson.dataset.for !== view.filter;
  document.getElementById("shown").textContent = rows.filter(({ row }) => !row.hidden).length;
  showAll.hidden = !view.filter && !view.search;
}

function sortRows() {
  for (const header of headers) header.removeAttribute("aria-sort");
  headers[view.column].setAttribute("aria-sort", view.direction > 0 ? "ascending" : "descending");
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const keys = rows.map(({ row }) => {
    const cell = row.cells[view.column];
    return { row, number: cell.dataset.value, text: cell.textContent };
  });
  keys.sort((a, b) => view.direction * (a.number ? a.number - b.number : compare(a.text, b.text)));
  tableBody.replaceChildren(); // Rows are quicker to put back all at once than to move one by one.
  tableBody.append(...keys.map(({ row }) => row));
}

// On a narrow screen the charts push the table out of sight, and a choice would seem to do nothing.
function revealTable() {
  const first = rows.find(({ row }) => !row.hidden)?.row ?? tableBody;
  if (first.getBoundingClientRect().bottom > innerHeight) {
    document.getElementById("scroll-target").scrollIntoView();
  }
}

search.oninput = () => changeView({ search: search.value });
showAll.onclick = () => {
  search.value = "";
  changeView({ filter: null, search: "" });
};
for (const button of findAll("[data-filter]")) {
  button.onclick = () => {
    changeView({ filter: view.filter === button.dataset.filter ? null : button.dataset.filter });
    if (view.filter) revealTable();
  };
}
headers.forEach((header, column) => {
  header.onclick = () => {
    changeView({ column, direction: view.column === column ? -view.direction : 1 });
    sortRows();
  };
});

search.value = view.search;
filterRows();
if (view.column !== null) sortRows();
