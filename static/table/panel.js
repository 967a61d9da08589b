// Runs the verifier panel: records each action before it is sent, and checks each reply.

import { announce } from "../site/dom.js";
import { say } from "../site/text.js";
import { markReceipts, receiptIn } from "../verifier/receipt-marks.js";
import { STATUS_WORDS, showVerdict } from "../verifier/report.js";
import { overall } from "../verifier/verdicts.js";
import { ACCEPTED, STALE } from "../verifier/witness.js";
import { checkLastRound, followChain } from "./follow.js";
import { showNotices } from "./notices.js";
import { betIn, board, currentPlace, shownItems } from "./reading.js";
import { addShown, recordAttempt, recordsOf, updateRecord } from "./records.js";
import { fillSalt } from "./salt.js";

const FATES = { 200: ACCEPTED, 409: STALE, 422: "refused" };
let sending = null;
let reviews = Promise.resolve();
let keepsOpen = false;

async function review(view, verdict) {
  let status = null;
  if (verdict) {
    const checks = await checkLastRound(view);
    status = overall(checks);
    showVerdict(verdict, view.receipt, checks);
    if (view.answered) announce(`${say(STATUS_WORDS[status])}. ${verdict.querySelector(".verdict-meaning").textContent}`);
  }
  await followChain(view);
  showNotices(view.place.game);
  await markReceipts(document.querySelectorAll("[data-mark='']"));
  document.dispatchEvent(new CustomEvent("glasshouse:checked", { detail: { ...view, status } }));
}

/** Everything is read from the page at once, because it may be swapped before the checks end. */
function boardArrived(acceptedAt) {
  const place = currentPlace();
  const isOpen = "open" in board().dataset;
  const verdict = board().querySelector("[data-verdict]");
  fillSalt(place);
  if (isOpen) updateRecord(place, (record) => addShown(record, shownItems()));
  if (verdict) verdict.open = keepsOpen;
  showNotices(place.game);
  const view = {
    place,
    address: board().dataset.receipts,
    knownHeads: recordsOf(place.game).map(({ head }) => head),
    receipt: verdict && receiptIn(verdict),
    shown: isOpen ? [] : shownItems(),
    answered: isOpen ? null : acceptedAt,
  };
  reviews = reviews.then(() => review(view, verdict)).catch(reportError);
}

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.elt.id !== "play") return;
  const fields = detail.requestConfig.formData;
  const place = currentPlace();
  const move = fields.get("move") ?? fields.get("answer");
  const step = move === null ? null : Number(fields.get("step"));
  sending = { place, settle: recordAttempt(place, step, move ?? betIn(fields)) };
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "board") keepsOpen = Boolean(board().querySelector("[data-verdict]")?.open);
});

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id !== "board") return;
  const fate = FATES[detail.xhr.status];
  sending?.settle(fate);
  boardArrived(fate === ACCEPTED ? sending?.place : null);
  sending = null;
});

boardArrived(null);
