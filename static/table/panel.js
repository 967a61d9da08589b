// Runs the verifier panel: records each action before it is sent, and checks each reply.

import "./controls.js";
import "./keys.js";
import "./recent.js";
import { announce, on } from "../site/dom.js";
import { say } from "../site/text.js";
import { markReceipts, receiptIn } from "../verifier/receipt-marks.js";
import { STATUS_WORDS, showVerdict } from "../verifier/report.js";
import { overall } from "../verifier/verdicts.js";
import { ACCEPTED, REFUSED, STALE } from "../verifier/witness.js";
import { checkLastRound, followChain } from "./follow.js";
import { showNotices } from "./notices.js";
import { awaitVerdict, showPill, showPlace } from "./panel-view.js";
import { currentPlace, placeElement, shownItems, table } from "./reading.js";
import { addShown, recordAttempt, recordsOf, updateRecord } from "./records.js";
import { fillSalt } from "./salt.js";

const FATES = { 200: ACCEPTED, 409: STALE, 422: REFUSED };
let sending = null;
let reviews = Promise.resolve();

async function review(view) {
  let status = null;
  if (view.hasReceipt) {
    const verdict = document.getElementById("verdict");
    const checks = await checkLastRound(view);
    status = overall(checks);
    showVerdict(verdict, view.receipt, checks);
    const meaning = verdict.querySelector(".verdict-meaning").textContent;
    if (view.answered) announce(`${say(STATUS_WORDS[status])}. ${meaning}`);
  }
  await followChain(view);
  showPill(showNotices(view.place.game));
  document.dispatchEvent(new CustomEvent("glasshouse:checked", { detail: { ...view, status } }));
}

function markRecent() {
  reviews = reviews
    .then(() => markReceipts(document.querySelectorAll("[data-mark='']")))
    .catch(reportError);
}

/** Everything is read from the page at once, because it may be swapped before the checks end. */
function boardArrived(game, acceptedAt) {
  const place = currentPlace();
  const isOpen = "open" in placeElement().dataset;
  const last = placeElement().querySelector("[data-receipt]");
  const shown = shownItems(game.readers);
  showPlace(place, isOpen);
  fillSalt(place, placeElement().dataset.salt);
  if (isOpen) updateRecord(place, (record) => addShown(record, shown));
  showNotices(place.game);
  const view = {
    place,
    address: table().dataset.receipts,
    knownHeads: recordsOf(place.game).map(({ head }) => head),
    hasReceipt: last !== null,
    receipt: last && receiptIn(last),
    shown: isOpen ? [] : shown,
    answered: isOpen ? null : acceptedAt,
  };
  if (last) awaitVerdict(view.receipt?.round, last.href);
  reviews = reviews.then(() => review(view)).catch(reportError);
  markRecent();
}

function record(game, fields) {
  const place = currentPlace();
  const move = game.moveIn(fields);
  const step = move === null ? null : Number(fields.get("step"));
  const sent = move ?? { salt: fields.get("salt"), ...game.betIn(fields) };
  sending = { place, settle: recordAttempt(place, step, sent) };
}

/** `game` says how to read its own form and board: { readers, moveIn, betIn }. */
export function startPanel(game) {
  on("htmx:configRequest", "#play", (_form, { detail }) => {
    detail.path = placeElement().dataset.action;
    record(game, detail.formData);
  });
  on("htmx:afterSwap", "#play, #recent", (_source, { target, detail }) => {
    if (target.id === "recent") markRecent();
    if (target.id !== "play") return;
    const fate = FATES[detail.xhr.status];
    const isAccepted = fate === ACCEPTED;
    sending.settle(fate);
    boardArrived(game, isAccepted ? sending.place : null);
    document.dispatchEvent(new CustomEvent("glasshouse:reply", { detail: { isAccepted } }));
  });
  boardArrived(game, null);
  document.documentElement.dataset.recording = "";
}
