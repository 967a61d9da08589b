// Follows a chain from round to round. Every commitment that this browser has seen must end in a
// receipt that checks out, with the next commitment right behind it, or the player is told.

import { phrase } from "../../site/text.js";
import { findWitnessed } from "../../verifier/archive.js";
import { acceptedBet } from "../../verifier/checks/witness.js";
import { CHAIN_LENGTH, walk } from "../../verifier/fair.js";
import { headOf } from "../../verifier/receipt-marks.js";
import { readGame } from "../../verifier/receipts.js";
import { CONSISTENT, MATCH, overall, verdictOf } from "../../verifier/verdicts.js";
import { addNotice } from "../notices.js";
import { dropRecord, recordsOf } from "../records.js";
import { centsIn, countRound } from "./count.js";
import { fetchReceipt } from "./fetching.js";
import { wasEndedByRestore } from "./findings.js";
import { isSound, judge } from "./judge.js";
import { reportRefusals } from "./refusals.js";

// A longer stretch from another device is not fetched, and shows only as a gap in the count.
const MOST_FETCHED = 25;

function isOnItsChain({ head, round, anchor }) {
  return round >= 1 && round <= CHAIN_LENGTH && walk(head, round - 1) === anchor;
}

function checkPlace(place, known) {
  const first = known.find(({ head }) => head === place.head) ?? place;
  if (first.anchor === place.anchor && first.round === place.round && isOnItsChain(place)) return;
  const message = phrase(
    "The commitment on show is not round %(round)s of the chain that was promised.",
    place,
  );
  addNotice(place, "place", message);
}

function reportSkipped(record, first, last) {
  const message =
    first === last
      ? phrase("The house skipped round %(first)s: it used up that hash without your bet.", {
          first,
        })
      : phrase(
          "The house skipped rounds %(first)s to %(last)s: it used up those hashes without your bets.",
          { first, last },
        );
  addNotice(record, `skipped ${first}`, message);
}

const isSoundAt = ({ anchor, round }, receipt) =>
  receipt?.anchor === anchor && receipt.round === round && isSound(receipt);

/** Counts a receipt that has been verified. Gives its net result, or null in a game with no stakes. */
function countReceipt(view, receipt) {
  if (!readGame(receipt).checkPayout) return null;
  const net = centsIn(receipt, "payout") - centsIn(receipt, "stake");
  countRound(view, { head: headOf(receipt) }, net);
  return net;
}

/** The net result of each round from `start`, whose receipt is `first`, to `last`. */
async function countStretch(view, start, first, last) {
  const nets = Array(last - start.round + 1).fill(null);
  for (let index = 0; index < nets.length && nets.length <= MOST_FETCHED; index++) {
    const at = { anchor: start.anchor, round: start.round + index };
    const receipt = index ? await fetchReceipt(at) : first;
    if (!isSoundAt(at, receipt) || receipt.game !== view.place.game) break;
    nets[index] = countReceipt(view, receipt);
    if (nets[index] === null) break;
  }
  return nets;
}

/** The last round of the record's chain that is over, or null if the chain was ended early. */
async function lastRoundOver(record, place, receipt) {
  if (record.anchor === place.anchor) return place.round - 1;
  const end = { anchor: record.anchor, round: CHAIN_LENGTH };
  const final = record.round === CHAIN_LENGTH ? receipt : await fetchReceipt(end);
  return isSoundAt(end, final) ? end.round : null;
}

/** The reply to a bet is taken for its receipt whatever it says, and is judged as one. */
async function receiptFor(record, { receipt: onBoard, answered }) {
  if (answered?.head === record.head || headOf(onBoard) === record.head) return onBoard;
  const fetched = await fetchReceipt(record);
  return headOf(fetched) === record.head ? fetched : null;
}

const declaredVoid = (record, receipt) =>
  receipt?.void ? [phrase("The house declared round %(round)s void.", record)] : [];

function reportEnding(game, record, receipt, place) {
  if (receipt?.void) addNotice(record, "void", declaredVoid(record, receipt));
  if (!receipt) {
    const message = phrase(
      "The house has no receipt for round %(round)s, though its commitment is gone.",
      record,
    );
    addNotice(record, "missing", message);
  }
  // A later commitment gives away every hash before it, even one that the house holds back.
  const isRevealed = record.anchor === place.anchor && isOnItsChain(place);
  const link = isRevealed ? walk(place.head, place.round - 1 - record.round) : receipt?.link;
  reportRefusals(game, record, receipt, link);
}

/** The rounds after a record's own that are over too. They were skipped, or played elsewhere. */
async function followOn(record, receipt, last, view, found) {
  const { answered, known } = view;
  const isLatest = !known.some(
    (each) => each.anchor === record.anchor && each.round > record.round,
  );
  const next = { anchor: record.anchor, round: record.round + 1 };
  // A stale tab opens a record of a round that this browser has long since played past.
  let own = await findWitnessed(String(receipt?.link));
  for (; own?.record.round === next.round; next.round++) {
    own = await findWitnessed(String(own.receipt?.link));
  }
  if (!isLatest || last < next.round) return;
  // A reply is written as its round settles, so no other device can have played in between.
  const first = answered?.head !== record.head && (await fetchReceipt(next));
  if (!first) return reportSkipped(record, receipt ? next.round : record.round, last);
  found.elsewhere.push(...(await countStretch(view, next, first, last)));
}

/** A stake that was accepted is spent whatever the receipt says, and only a sound one pays. */
function countRecord(view, record, receipt, checks) {
  if (overall(checks) === MATCH) return countReceipt(view, receipt);
  const stake = centsIn(acceptedBet(record), "stake");
  if (stake) countRound(view, record, -stake);
  return null;
}

async function closeRecord(game, openRecord, view, found) {
  const receipt = await receiptFor(openRecord, view);
  const { checks = [], record = openRecord } = receipt ? await judge(receipt, openRecord) : {};
  const net = wasEndedByRestore(record) ? null : countRecord(view, record, receipt, checks);
  const last = await lastRoundOver(openRecord, view.place, receipt);
  if (last === null) {
    const ended = phrase(
      "The house started a new chain at round %(round)s, before this one had reached 1000. It does that when it has gone back to an earlier state, from a backup.",
      record,
    );
    if (!wasEndedByRestore(record)) found.restore = [...declaredVoid(record, receipt), ended];
    return;
  }
  reportEnding(game, record, receipt, view.place);
  if (verdictOf(checks) === CONSISTENT) found.elsewhere.push(net);
  await followOn(record, receipt, last, view, found);
}

/**
 * `view.known` are the records from before this board. Their rounds are counted. Adds to `found`
 * the net result of each round that was played `elsewhere`, and words for any sign of a `restore`.
 */
export async function followChain(game, view, found) {
  const { place, known } = view;
  checkPlace(place, known);
  // Another tab may have played on, even into a new chain, while this board was on its way.
  const isAhead = ({ seenAt, anchor, round }) =>
    seenAt >= view.askedAt && (anchor !== place.anchor || round > place.round);
  const isLeftBehind = (record) =>
    record.head !== place.head &&
    known.some(({ head }) => head === record.head) &&
    !isAhead(record);
  for (const record of recordsOf(place.game).filter(isLeftBehind)) {
    if (record.anchor === place.anchor && record.round >= place.round) {
      found.restore = [
        phrase(
          "The house has gone back from round %(round)s, to hashes that were already revealed.",
          record,
        ),
      ];
    } else {
      await closeRecord(game, record, view, found);
    }
    dropRecord(record);
  }
}
