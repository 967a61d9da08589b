// The verify page, online or off. A verdict belongs to its inputs: any edit clears it.

import { announce, on } from "../../site/dom.js";
import { phrase } from "../../site/text.js";
import { findingElement } from "./findings.js";
import { Fault } from "../verdicts.js";
import { WAYS } from "./ways.js";

const byId = (id) => document.getElementById(id);
let worker = null;
let latestJob = 0;

function clear() {
  latestJob++;
  worker?.terminate();
  byId("working").hidden = true;
  byId("result").replaceChildren();
}

function showProgress(share) {
  if (share === null) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
  byId("progress-text").textContent = share === null ? "" : `${Math.floor(100 * share)}%`;
}

function show(finding) {
  clear();
  byId("result").append(findingElement(finding));
  announce(
    [...byId("result").querySelectorAll(".verdict-status, .verdict-meaning")]
      .map((part) => part.textContent)
      .join(". "),
  );
  if (byId("answer").getBoundingClientRect().top > innerHeight / 2) byId("answer").scrollIntoView();
}

function workIn(makeWorker, job) {
  return (message, transfer = []) =>
    new Promise((resolve, reject) => {
      if (job !== latestJob) return;
      worker = makeWorker();
      worker.onmessage = ({ data }) =>
        data.result ? resolve(data.result) : showProgress(data.progress);
      worker.onerror = (event) => reject(new Error(event.message));
      worker.postMessage(message, transfer);
    });
}

function showSchemeFields() {
  for (const field of document.querySelectorAll("[data-schemes]")) {
    field.hidden = !field.dataset.schemes.split(" ").includes(byId("operator-scheme").value);
    field.querySelector("input").disabled = field.hidden;
  }
}

function acceptDrops() {
  const mark = (isOver) => byId("verifier").classList.toggle("is-dropping", isOver);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragleave", () => mark(false));
  document.addEventListener(
    "dragover",
    (event) => hasFiles(event) && (event.preventDefault(), mark(true)),
  );
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    byId("paste").closest("details").open = true;
    byId("files").files = event.dataTransfer.files;
    byId("files").dispatchEvent(new Event("change", { bubbles: true }));
  });
}

/** Returns `run(task)`, which shows what `task(host)` finds unless it is overtaken by an edit. */
export function startPage(makeWorker, site = null) {
  async function run(task) {
    clear();
    const job = latestJob;
    showProgress(null);
    byId("working").hidden = false;
    let finding;
    try {
      finding = await task({ work: workIn(makeWorker, job), site });
    } catch (error) {
      const reason = phrase("The check could not finish: %(error)s", { error: String(error) });
      finding = { kind: "refusal", reason, ...(error instanceof Fault && error) };
    }
    if (job === latestJob) show(finding);
  }

  on("submit", "#verifier form", (form, event) => {
    event.preventDefault();
    run((host) => WAYS[form.id](host, form));
  });
  on("input", "#verifier form", (form, { target }) => {
    if (target.name === "text") byId("files").value = "";
    clear();
  });
  on("change", "#files", (input) => {
    byId("paste-text").value = "";
    if (input.files.length) input.form.requestSubmit();
  });
  on("change", "#operator-scheme", showSchemeFields);
  on("click", ".ways summary", clear);
  on("click", "#stop", () => {
    show({ kind: "refusal", reason: phrase("Stopped before the end.") });
    byId("answer").focus();
  });
  showSchemeFields();
  acceptDrops();
  return run;
}
