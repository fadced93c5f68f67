// Find errors by a pasted message or traceback, or by a few words.
const box = document.getElementById("filter");
const fold = (text) => text.toLowerCase().replace(/['"`‘’“”\u200b]/g, "").replace(/\s+/g, " ").trim();
const EDGE = "(?!(?<=[a-z0-9])[a-z0-9])";
const VARIABLE = { "*": ".{0,160}?", "~": "\\S{1,200}?", "<name>": "\\S{1,200}?", "#": "-?\\d[\\d.,]{0,30}" };
const LONGEST_TEXT = 60000;

// The catalogue's wordings: * is a short stretch, ~ a word, # a number and {a|b} a choice.
function pattern(wording) {
  const source = fold(wording).replace(/^[* ]+|[* ]+$/g, "").replace(/ ?\* ?|<name>|\{[^}]*\}|[^\w ]/g, (part) =>
    part[0] === "{" ? `(?:${part.slice(1, -1).split("|").map(literal).join("|")})` : literal(part.trim()));
  return new RegExp(EDGE + source + EDGE);
}
const literal = (text) => text.replace(/<name>|[!-/:-@[-^{-~]/g, (mark) => VARIABLE[mark] ?? `\\${mark}`);

const rows = [...document.querySelectorAll("tr[data-words]")].map((element) => ({
  element, isUnreported: element.hidden, words: ` ${fold(element.dataset.words).replace(/[!-/:-@[-`{-~]/g, " ")}`,
  ...JSON.parse(element.dataset.wordings),
}));

// Program output first, likeliest root cause on top; failing that, what people call the error.
function matching(text) {
  const holding = (kind) => rows.filter((row) =>
    (row[`${kind}Patterns`] ??= row[kind].map(pattern)).some((each) => each.test(text)));
  const printed = holding("messages").sort((one, other) => one.standing - other.standing);
  if (printed.length && text.includes(" ")) return printed;
  const words = text.split(/[ !-/:-@[-`{-~]+/).filter(Boolean);
  const named = rows.filter((row) => words.length && words.every((word) => row.words.includes(` ${word}`)));
  const ruledOut = holding("unless");
  const likely = (kind) => holding(kind).filter((row) => !ruledOut.includes(row));
  return [...new Set([...printed, ...likely("paraphrases"), ...named, ...likely("broad")])];
}

function filter() {
  const text = fold(box.value).slice(-LONGEST_TEXT);
  const shown = text ? matching(text) : rows.filter((row) => !row.isUnreported);
  for (const row of rows) row.element.hidden = !shown.includes(row);
  document.querySelector("#errors tbody").prepend(...shown.map((row) => row.element));
  document.getElementById("summary").hidden = Boolean(text);
  document.getElementById("filter-count").textContent = text ? `${shown.length} of ${rows.length} errors match.` : "";
}

box?.addEventListener("input", () => {
  filter();
  // Back restores it from here. In the address, a paste would stay in the browser's history.
  history.replaceState(box.value.slice(-LONGEST_TEXT), "");
});
if (box && history.state) {
  box.value = history.state;
  filter();
}
