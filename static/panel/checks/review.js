// What the panel does with each standing that arrives: it notes it at once, and then checks it.

import { tell } from "../../site/dom.js";
import { reload } from "../../site/reloading.js";
import { phrase } from "../../site/text.js";
import { acceptedBet, checkNotMisled, sentBet } from "../../verifier/checks/witness.js";
import { mergedShown } from "../../verifier/own-records.js";
import { headOf, markReceipts } from "../../verifier/receipt-marks.js";
import { attempt, ifReadable } from "../../verifier/verdicts.js";
import { addNotice, showNotices } from "../notices.js";
import { findRecord, noteFault, recordsOf, rewriteIfWiped, updateRecord } from "../records.js";
import { fillSalt } from "../salt.js";
import { table } from "../standing.js";
import { awaitVerdict, giveVerdict, hideVerdict, showAccount, showPlace } from "../view.js";
import { centsIn, countRound, noteStatement } from "./count.js";
import { NoAnswer } from "./fetching.js";
import { noteEndedByRestore, reportFindings, wasEndedByRestore } from "./findings.js";
import { followChain } from "./follow.js";
import { checkLastRound, reportFault } from "./judge.js";
import { findOverreach, impossibleRound, shownIn } from "./replies.js";
import { proveRollback } from "./rollback.js";
import { followWallet } from "./wallet-change.js";

/**
 * @typedef {object} View One board as it arrived. It has every key of its standing (standing.js) and
 * of the request that brought it (requests.js), and is not changed once it is made.
 * @property {boolean} isAccepted Whether the house took the request's bet or move.
 * @property {boolean} isRefill Whether it answers this browser's request for a refill.
 * @property {object[]} known This game's records from before the board came.
 * @property {object | null} answered The record of the round that the request has settled.
 * @property {object} record The record of the round that is open or next.
 */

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

/** What was not checked stays, and the next board asks again. Once may be the network. */
async function followIfAnswered(game, view) {
  const found = { elsewhere: [] };
  try {
    await followChain(game, view, found);
    unansweredReviews = 0;
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    const message = phrase(
      "The server has not sent the receipts that the panel asked for, so some rounds are not checked yet.",
    );
    const words = [message, phrase("A lost connection looks the same.")];
    if (++unansweredReviews === 2) addNotice(view.place, "unanswered", words);
  }
  return found;
}

/** An open round's stake counts only if this browser sent it. */
function countOpenStake(view) {
  const { isOpen, record, salt, stated } = view;
  const bet = isOpen && (acceptedBet(record) ?? { salt, stake: stated.stake });
  if (bet?.stake && sentBet(record, bet)) countRound(view, record, -centsIn(bet, "stake"));
}

async function checkChainAndCount(game, view) {
  const hasLedgerGoneBack = noteStatement(view);
  countOpenStake(view);
  const found = await followIfAnswered(game, view);
  reportFindings(view, found, hasLedgerGoneBack);
  const hasGoneBack = Boolean(found.restore) || hasLedgerGoneBack;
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
  await checkChainAndCount(game, view);
  rewriteIfWiped();
  showNotices();
  tell("checked", { ...view, status });
}

/** The record of the round that is open or next, with all that the house has now said of it. */
function noteRound(game, standing) {
  return noteFault(standing.place, (record) => {
    const open = standing.isOpen && ifReadable(() => game.readOpen?.(standing));
    if (open) record.shown = mergedShown(record.shown, shownIn(standing, open));
    if (standing.isOpen && !open) return impossibleRound(standing);
    return game.findBrokenTerms?.(record, standing);
  });
}

/** @returns {View} */
function noteStanding(game, standing, request) {
  const { before, isAccepted } = request;
  const { game: name, wallet, anchor } = standing.place;
  followWallet(wallet);
  // Another wallet's records wait for its return. A chain that is in play counts whatever the mark.
  const isInReach = (record) =>
    record.wallet === wallet || [anchor, isAccepted && before.place.anchor].includes(record.anchor);
  const known = recordsOf(name).filter(isInReach);
  const isSettled = isAccepted && before.place.head !== standing.place.head;
  const concerned = standing.isOpen ? standing : before;
  if (isAccepted) noteFault(concerned.place, () => findOverreach(before, standing));
  const answered = isSettled ? updateRecord(before.place) : null;
  const arrived = { ...standing, ...request };
  return { ...arrived, known, answered, record: noteRound(game, arrived) };
}

function showStanding(game, view) {
  const { place, isOpen, receipt, answered, before } = view;
  const last = answered ?? findRecord({ ...place, head: headOf(receipt) });
  showPlace(place, isOpen);
  fillSalt();
  showAccount(ifReadable(() => game.describe(view, isOpen ? view.record : last)) ?? []);
  if (receipt !== null || answered) awaitVerdict(receipt?.round, view.receiptAddress);
  else if (before && before.place.wallet !== place.wallet) hideVerdict();
  showNotices();
}

/** A house that found a way to break the checks must not keep the last green verdict by it. */
function reportBreakdown({ place, receipt }, error) {
  awaitVerdict(receipt?.round);
  addNotice(place, "breakdown", phrase("The panel could not finish checking what the house sent."));
  showNotices();
  reportError(error);
}

/** A page that was loaded has no `request` but the time that it was `askedAt`. */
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
