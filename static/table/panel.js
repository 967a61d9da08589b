// Runs the verifier panel: records each action before it is sent, and checks each reply.

import { announce } from "../site/dom.js";
import { gettext, say } from "../site/text.js";
import { markReceipts, receiptIn } from "../verifier/receipt-marks.js";
import { STATUS_WORDS, showVerdict, statusMark } from "../verifier/report.js";
import { MISMATCH, NOT_CHECKED, overall } from "../verifier/verdicts.js";
import { ACCEPTED, REFUSED, STALE } from "../verifier/witness.js";
import { checkLastRound, followChain } from "./follow.js";
import { showNotices } from "./notices.js";
import { betIn, board, currentPlace, shownItems } from "./reading.js";
import { addShown, recordAttempt, recordsOf, updateRecord } from "./records.js";
import { fillSalt } from "./salt.js";

const FATES = { 200: ACCEPTED, 409: STALE, 422: REFUSED };
let sending = null;
let reviews = Promise.resolve();
let keepsOpen = false;

/** On a phone the panel is below the board, so the header repeats its verdict. */
function showPill(status, notices) {
  const shown = notices && status !== MISMATCH ? NOT_CHECKED : status;
  const pill = document.getElementById("verdict-pill");
  pill.hidden = !shown;
  if (shown) pill.replaceChildren(statusMark(shown));
  if (shown !== status) pill.firstChild.lastChild.textContent = gettext("Notice");
}

async function review(view, verdict) {
  let status = null;
  if (verdict) {
    const checks = await checkLastRound(view);
    status = overall(checks);
    showVerdict(verdict, view.receipt, checks);
    if (view.answered)
      announce(
        `${say(STATUS_WORDS[status])}. ${verdict.querySelector(".verdict-meaning").textContent}`,
      );
  }
  await followChain(view);
  showPill(status, showNotices(view.place.game));
  if (view.answered) document.dispatchEvent(new CustomEvent("glasshouse:settled"));
  document.dispatchEvent(new CustomEvent("glasshouse:checked", { detail: { ...view, status } }));
}

function markRecent() {
  reviews = reviews
    .then(() => markReceipts(document.querySelectorAll("[data-mark]")))
    .catch(reportError);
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
  if (detail.target.id === "board")
    keepsOpen = Boolean(board().querySelector("[data-verdict]")?.open);
});

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id === "recent") markRecent();
  if (target.id !== "board") return;
  const fate = FATES[detail.xhr.status];
  sending?.settle(fate);
  boardArrived(fate === ACCEPTED ? sending?.place : null);
  sending = null;
});

boardArrived(null);
markRecent();
document.documentElement.dataset.recording = "";
