// What the panel does with each standing that arrives: it notes it at once, and then checks it.

import { tell } from "../../site/dom.js";
import { reload } from "../../site/reloading.js";
import { phrase } from "../../site/text.js";
import { checkNotMisled } from "../../verifier/checks/witness.js";
import { mergedShown } from "../../verifier/own-records.js";
import { headOf, markReceipts } from "../../verifier/receipt-marks.js";
import { attempt, ifReadable } from "../../verifier/verdicts.js";
import { addNotice, showNotices } from "../notices.js";
import { findRecord, noteFault, recordsOf, rewriteIfWiped, updateRecord } from "../records.js";
import { fillSalt } from "../salt.js";
import { table } from "../standing.js";
import { awaitVerdict, giveVerdict, showAccount, showPlace } from "../view.js";
import { checkBalance } from "./balance.js";
import { NoAnswer } from "./fetching.js";
import { noteEndedByRestore, reportFindings, wasEndedByRestore } from "./findings.js";
import { followChain } from "./follow.js";
import { checkLastRound, reportFault } from "./judge.js";
import { findOverreach, impossibleRound, shownIn } from "./replies.js";
import { proveRollback } from "./rollback.js";
import { followWallet } from "./wallet-change.js";

let reviews = Promise.resolve();
let unansweredReviews = 0;

/** Checks run one at a time, in the order in which their boards came. */
export function queue(work) {
  reviews = reviews.then(work).catch(reportError);
}

function markRecent() {
  // A round whose reply was lost is listed before the next board has it judged.
  const openRecord = (head) => findRecord({ game: table.dataset.game, head });
  queue(() => markReceipts(document.querySelectorAll("#recent [data-mark='']"), openRecord));
}

/** A house that has broken the rules of this round is a mismatch at once, before anyone acts on it. */
export function condemn(record) {
  const checks = [attempt("witness", () => checkNotMisled(record))];
  reportFault(record, checks);
  awaitVerdict(record.round);
  return giveVerdict(null, checks, false);
}

/** Null if the server did not answer. What was not checked stays, and the next board asks again. */
async function ifAnswered(checking) {
  try {
    return (await checking) ?? {};
  } catch (error) {
    if (error instanceof NoAnswer) return null;
    throw error;
  }
}

/** Once may be the network. */
function countUnanswered({ place }, isUnanswered) {
  unansweredReviews = isUnanswered ? unansweredReviews + 1 : 0;
  if (unansweredReviews !== 2) return;
  const message = phrase(
    "The server has not sent the receipts or the ledger that the panel asked for, so some rounds and your balance are not checked yet.",
  );
  addNotice(place, "unanswered", [message, phrase("A lost connection looks the same.")]);
}

async function checkChainAndLedger(game, view) {
  const chain = { receipts: [], elsewhere: [] };
  const followed = await ifAnswered(followChain(game, view, chain));
  const ledger = await ifAnswered(
    checkBalance(view, [...chain.receipts, view.receipt].filter(headOf)),
  );
  countUnanswered(view, !followed || !ledger);
  reportFindings(view, chain, ledger ?? {});
  const hasGoneBack = chain.restore || ledger?.goneBack;
  game.noticeChanges?.({ ...view, wasRestored: hasGoneBack || view.known.some(wasEndedByRestore) });
  // After the findings, so that a house cannot get out of a notice by saying that it has retired.
  if (await proveRollback(view, hasGoneBack)) {
    if (hasGoneBack) noteEndedByRestore(view.place);
    reload();
  }
}

async function review(game, view) {
  const checks = (view.receipt !== null || view.answered) && (await checkLastRound(view));
  let status = checks ? giveVerdict(view.receipt, checks, view.answered) : null;
  if (view.record.misled) status = condemn(view.record);
  await checkChainAndLedger(game, view);
  rewriteIfWiped();
  showNotices();
  tell("checked", { ...view, status });
}

/** The record of the round that is open or next, with all that the house has now said of it. */
function noteRound(game, view) {
  return noteFault(view.place, (record) => {
    const open = view.isOpen && ifReadable(() => game.readOpen?.(view));
    if (open) record.shown = mergedShown(record.shown, shownIn(view, open));
    return view.isOpen && !open ? impossibleRound(view) : game.findBrokenTerms?.(record, view);
  });
}

/** Gives a view: the standing, the request that brought it, and the records that it concerns. */
function noteStanding(game, standing, request) {
  const { before, isAccepted } = request;
  const { game: name, wallet, anchor } = standing.place;
  followWallet(wallet);
  // Another wallet's records wait for its return. A chain that is in play counts whatever the mark.
  const isInReach = (record) =>
    (record.wallet ?? wallet) === wallet ||
    [anchor, isAccepted && before.place.anchor].includes(record.anchor);
  const view = { ...standing, ...request, known: recordsOf(name).filter(isInReach) };
  const isSettled = isAccepted && before.place.head !== standing.place.head;
  const concerned = standing.isOpen ? standing : before;
  if (isAccepted) noteFault(concerned.place, () => findOverreach(before, standing));
  view.answered = isSettled ? updateRecord(before.place) : null;
  view.record = noteRound(game, view);
  return view;
}

function showStanding(game, view) {
  const { place, isOpen, receipt, answered } = view;
  const last = answered ?? findRecord({ ...place, head: headOf(receipt) });
  showPlace(place, isOpen);
  fillSalt();
  showAccount(ifReadable(() => game.describe(view, isOpen ? view.record : last)) ?? []);
  if (receipt !== null || answered) awaitVerdict(receipt?.round, view.receiptAddress);
  showNotices();
}

/** A house that found a way to break the checks must not keep the last green verdict by it. */
function reportBreakdown({ place, receipt }, error) {
  awaitVerdict(receipt?.round);
  addNotice(place, "breakdown", phrase("The panel could not finish checking what the house sent."));
  showNotices();
  reportError(error);
}

/** `request` is what requests.js gave, and whether it `isAccepted`. A page has only its `askedAt`. */
export function boardArrived(game, standing, request) {
  try {
    const view = noteStanding(game, standing, request);
    showStanding(game, view);
    queue(() => review(game, view).catch((error) => reportBreakdown(standing, error)));
    markRecent();
  } catch (error) {
    reportBreakdown(standing, error);
  }
}

document.addEventListener("glasshouse:refreshed", markRecent);
