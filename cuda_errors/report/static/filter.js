// Show only the rows that hold every word typed into the filter box.
const box = document.getElementById("filter");
const rows = [...document.querySelectorAll("tr[data-words]")];

box?.addEventListener("input", () => {
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const row of rows) {
    const text = row.dataset.words.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("filter-count").textContent = words.length ? `${shown} of ${rows.length} errors match.` : "";
});
