// The verify page, online or off. A verdict belongs to its inputs: any edit clears it.

import { announce, on } from "../../site/dom.js";
import { phrase } from "../../site/text.js";
import { Fault } from "../verdicts.js";
import { showSchemeFields, writeClaim } from "./claim-form.js";
import { findingElement } from "./findings.js";
import { useLabels } from "./forms.js";
import { WAYS } from "./ways.js";

const byId = (id) => document.getElementById(id);
let worker = null;
let latestJob = 0;
let checkedCommitment = null;

function clear() {
  latestJob++;
  worker?.terminate();
  byId("working").hidden = true;
  byId("result").replaceChildren();
}

/** A commitment that has been checked belongs to that receipt, and would turn the next one red. */
function dropUsedCommitment() {
  const { commitment, text } = byId("paste").elements;
  const hash = commitment.value.trim().toLowerCase();
  const isSameRound = text.value.toLowerCase().replace(/\s/g, "").includes(`"head":"${hash}"`);
  if (commitment.value === checkedCommitment && !isSameRound) commitment.value = "";
}

function showProgress(share) {
  if (share === null) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
  byId("progress-text").textContent = share === null ? "" : `${Math.floor(100 * share)}%`;
}

function revealAnswer() {
  const { top } = byId("answer").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("answer").scrollIntoView();
}

function show(finding) {
  clear();
  byId("result").append(findingElement(finding));
  announce(
    [...byId("result").querySelectorAll(".verdict-status, .verdict-meaning")]
      .map((part) => part.textContent)
      .join(". "),
  );
  revealAnswer();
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

function acceptDrops() {
  const mark = (isOver) => byId("verifier").classList.toggle("is-dropping", isOver);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragleave", () => mark(false));
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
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
  async function run(task, finish = (finding) => finding) {
    clear();
    const job = latestJob;
    showProgress(null);
    byId("working").hidden = false;
    revealAnswer();
    let finding;
    try {
      finding = await task({ work: workIn(makeWorker, job), site });
    } catch (error) {
      const reason = phrase("The check could not finish: %(error)s", { error: String(error) });
      finding = { kind: "refusal", reason, ...(error instanceof Fault && error) };
    }
    if (job === latestJob) show(finish(finding));
  }

  function check(form, applied = null) {
    const mend = ({ mended, change }) => {
      writeClaim(form, mended);
      byId("answer").focus();
      check(form, change);
    };
    const finish = (finding) => {
      useLabels(finding, form);
      return { ...finding, applied, mend };
    };
    run((host) => WAYS[form.id](host, form), finish);
  }

  on("submit", "#verifier form", (form, event) => {
    event.preventDefault();
    if (form.id === "paste") checkedCommitment = form.elements.commitment.value;
    check(form);
  });
  on("input", "#verifier form", (_form, { target }) => {
    if (target.name === "text") {
      byId("files").value = "";
      dropUsedCommitment();
    }
    if (target.name === "commitment") checkedCommitment = null;
    clear();
  });
  on("change", "#files", (input) => {
    byId("paste-text").value = "";
    dropUsedCommitment();
    if (input.files.length) input.form.requestSubmit();
  });
  // Otherwise choosing the same file again, after editing it, would not count as a change.
  on("click", "#files", (input) => {
    input.value = "";
  });
  on("change", "[name=scheme]", (select) => showSchemeFields(select.form));
  on("click", ".ways > details > summary", clear);
  on("click", "#stop", (_button, event) => {
    // The second half of a double click on a button that stood here.
    if (event.detail > 1) return;
    show({ kind: "refusal", reason: phrase("Stopped before the end.") });
    byId("answer").focus();
  });
  for (const id of ["operator", "pair"]) showSchemeFields(byId(id));
  acceptDrops();
  return run;
}
