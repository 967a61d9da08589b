// Until the modules have loaded, the form would send the server's salt and leave no record.
// This runs before the page is drawn, and holds back a press until they have.

{
  let held = null;
  let isReady = false;
  const hold = (event) => {
    if (isReady || event.target.id !== "play") return;
    event.preventDefault();
    event.stopPropagation();
    held = event.submitter;
  };
  document.addEventListener("submit", hold, { capture: true });
  addEventListener("load", () => {
    if (!("recording" in document.documentElement.dataset)) {
      document.getElementById("banner").textContent =
        document.getElementById("verdict-pill").dataset.failure;
      return;
    }
    isReady = true;
    held?.click();
  });
}
