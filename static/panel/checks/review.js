// What the panel does with each board that arrives: it notes what is shown, and then checks it.

import { phrase, say } from "../../site/text.js";
import { findWitnessed } from "../../verifier/archive.js";
import { checkNotMisled, claimsOf, sentBet, sentMove } from "../../verifier/checks/witness.js";
import { isObject } from "../../verifier/reading/fields.js";
import { markReceipts } from "../../verifier/receipt-marks.js";
import { STATUS_WORDS, showVerdict } from "../../verifier/report.js";
import { attempt, ifReadable, verdictOf } from "../../verifier/verdicts.js";
import { addNotice, showNotices } from "../notices.js";
import { readStanding, shownBalance, shownItems, table } from "../reading.js";
import { addShown, findRecord, recordsOf, restoreIfWiped, updateRecord } from "../records.js";
import { fillSalt } from "../salt.js";
import { announceFinding, awaitVerdict, showPlace } from "../view.js";
import { checkBalance, enterRound, enterStake } from "./balance.js";
import { figuresIn, findMisreading, resultOf } from "./figures.js";
import { followChain, reportElsewhere } from "./follow.js";
import { checkLastRound, reportFault } from "./judge.js";
import { followWallet } from "./wallet-change.js";

let reviews = Promise.resolve();

/** Checks run one at a time, in the order in which their boards came. */
export function queue(work) {
  reviews = reviews.then(work).catch(reportError);
}

/** A row that names another result than its receipt does is a mismatch. */
function misreadRow(mark, receipt) {
  const result = isObject(receipt) && mark.parentElement.querySelector(".result");
  const [shown, expected] = result ? [figuresIn(result)[0], resultOf(receipt)] : [];
  checkNotMisled({ misled: shown !== expected && { shown, expected } });
}

export function markRecent() {
  // A round whose reply was lost is listed before the next board has it judged.
  const openRecord = (head) => findRecord({ game: table().dataset.game, head });
  const unmarked = () => document.querySelectorAll("#recent-rounds [data-mark='']");
  queue(() => markReceipts(unmarked(), { checkPlace: misreadRow, openRecord }));
}

/** For a balance that came with no board. */
export function reviewBalance(askedAt) {
  const balance = shownBalance();
  queue(() => checkBalance({ balance, askedAt }, false).then(showNotices));
}

function misreadingIn(game, standing, { roots, isRefusal }) {
  try {
    const options = { readers: game.figureReaders, isRefusal };
    const misread = findMisreading(roots, game.expected(standing), options);
    return misread ?? (shownBalance() === null ? { shown: "–", expected: "balance" } : null);
  } catch {
    // The house's account of the round is one that the rules cannot play.
    return { shown: JSON.stringify(standing.stated), expected: "–" };
  }
}

/** An open round's bet and moves, in the form of a record. */
function openClaims(game, standing) {
  const { bet = {}, moves = [], seen = {} } = game.claimsOf?.(standing.stated, standing) ?? {};
  return { bet: { salt: standing.salt, ...bet }, moves, seen };
}

/** Gives whether any of the round seems to have been played elsewhere. */
function noteOpenRound(view, { bet, moves, seen }) {
  const named = moves.map((move, step) => [`move ${step + 1}`, move]);
  const claimed = [...Object.entries({ ...bet, ...seen }), ...named];
  const stated = claimed.map(([key, value]) => [key, String(value)]);
  const record = updateRecord(view.place, (each) => addShown(each, [...view.onBoard, ...stated]));
  enterRound(record, null);
  if (sentBet(record, bet)) enterStake(record, bet.stake);
  if (view.step !== moves.length)
    view.misled ??= { shown: `step ${view.step}`, expected: String(moves.length) };
  // A reply is written as its action is played, so it cannot hold a move from elsewhere.
  if (view.accepted && moves.length !== view.accepted.step + Number(view.accepted.isOpen)) {
    view.misled ??= { shown: moves.join(", "), expected: moves.slice(0, -1).join(", ") || "–" };
  }
  const isOwn = sentBet(record, bet) && moves.every((move, step) => sentMove(record, step, move));
  return !isOwn && !view.accepted;
}

/** Gives whether it is news. Another tab may have finished the round, and archived its record. */
async function reportOpenedElsewhere({ record }) {
  return !(await findWitnessed(record.head)) && reportElsewhere(record, record.round, record.round);
}

/** A round that a bet's own reply settles was over before the player could make any move. */
function unaskedMoves({ answered, accepted, receipt }) {
  const moves = answered && !accepted.isOpen && ifReadable(() => claimsOf(receipt).moves);
  return moves?.length ? { shown: moves.join(", "), expected: "–" } : null;
}

function giveVerdict(receipt, checks, isNews) {
  const verdict = document.getElementById("verdict");
  const status = verdictOf(checks);
  showVerdict(verdict, receipt, checks);
  const meaning = verdict.querySelector(".verdict-meaning").textContent;
  if (isNews) announceFinding(`${say(STATUS_WORDS[status])}. ${meaning}`);
  return status;
}

/** A board that has lied about this round is a mismatch at once, before anyone acts on it. */
export function condemn(record) {
  const checks = [attempt("witness", () => checkNotMisled(record))];
  reportFault(record, checks);
  awaitVerdict(record.round);
  return giveVerdict(null, checks, false);
}

async function review(view) {
  const checks = (view.hasReceipt || view.answered) && (await checkLastRound(view));
  let status = checks ? giveVerdict(view.receipt, checks, view.answered) : null;
  if (view.record.misled) status = condemn(view.record);
  const isOpenedElsewhere = view.isElsewhere && (await reportOpenedElsewhere(view));
  const isElsewhere = await followChain(view);
  await checkBalance(view, isElsewhere || isOpenedElsewhere);
  restoreIfWiped();
  showNotices();
  document.dispatchEvent(new CustomEvent("glasshouse:checked", { detail: { ...view, status } }));
}

/** Everything is read from the page at once, because it may be swapped before the checks end. */
function noteBoard(game, arrival) {
  const standing = readStanding();
  const { place, isOpen } = standing;
  followWallet(place, arrival.accepted);
  const onBoard = shownItems(game.readers);
  const isSettled = arrival.accepted && arrival.accepted.place.head !== place.head;
  const view = {
    ...standing,
    ...arrival,
    known: recordsOf(place.game),
    balance: shownBalance(),
    misled: misreadingIn(game, standing, arrival),
    onBoard,
    shown: isOpen ? [] : onBoard,
    answered: isSettled ? arrival.accepted.place : null,
  };
  view.misled ??= unaskedMoves(view);
  showPlace(place, isOpen);
  fillSalt(standing);
  view.isElsewhere = isOpen && noteOpenRound(view, openClaims(game, standing));
  view.record = updateRecord(place, (record) => {
    if (view.misled && !view.answered) record.misled ??= view.misled;
    game.checkTerms?.(record, view);
    // A bet that opens a round must open it at the commitment that the bet was made on.
    if (isSettled && isOpen && !arrival.accepted.isOpen) {
      record.misled ??= { shown: place.head, expected: view.answered.head };
    }
  });
  if (view.hasReceipt || view.answered) awaitVerdict(view.receipt?.round, view.receiptAddress);
  showNotices();
  return view;
}

/** A house that found a way to break the checks must not keep the last green verdict by it. */
function reportBreakdown(error) {
  const { place, receipt } = readStanding();
  awaitVerdict(receipt?.round);
  addNotice(place, "breakdown", phrase("The panel could not finish checking what the house sent."));
  showNotices();
  reportError(error);
}

/**
 * `arrival` is { roots, askedAt, isRefusal, accepted }: the new parts, when they were asked for, and
 * the standing from which an action was accepted.
 */
export function boardArrived(game, arrival) {
  try {
    const view = noteBoard(game, arrival);
    queue(() => review(view).catch(reportBreakdown));
    markRecent();
  } catch (error) {
    reportBreakdown(error);
  }
}
