// The form works without this. It adds dropping, Ctrl+Enter, an early refusal and the Copy buttons.
const form = document.getElementById("paste");
const { text, log } = form.elements;
const ENVELOPE_BYTES = 1000;

form.addEventListener("submit", (event) => {
  const size = new Blob([text.value.replaceAll("\n", "\r\n"), ...log.files]).size + ENVELOPE_BYTES;
  if (size <= Number(form.dataset.largest)) return;
  event.preventDefault();
  log.value = "";
  Object.assign(document.getElementById("refusal"), { hidden: false, textContent: form.dataset.tooLarge });
});
text.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

function sendLog() {
  text.value = "";
  form.requestSubmit();
}
log.addEventListener("change", sendLog);
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const { files } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  if (files.length > 1) {
    Object.assign(document.getElementById("refusal"), { hidden: false, textContent: "Drop one log at a time." });
    return;
  }
  log.files = files;
  sendLog();
});

for (const button of document.querySelectorAll("#steps .command button")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    // navigator.clipboard is missing on a plain-HTTP address other than this machine's.
    getSelection().selectAllChildren(button.previousElementSibling);
    button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  });
}
