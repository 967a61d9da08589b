// Follows a chain from round to round. Every commitment that this browser has seen must end in a
// receipt that checks out, with the next commitment right behind it, or the player is told.

import { phrase } from "../../site/text.js";
import { CHAIN_LENGTH, walk } from "../../verifier/fair.js";
import { headOf } from "../../verifier/receipt-marks.js";
import { CONSISTENT, verdictOf } from "../../verifier/verdicts.js";
import { addNotice } from "../notices.js";
import { attemptsOf, dropRecord, findRecord, recordsOf, updateRecord } from "../records.js";
import { fetchReceipt, NoAnswer } from "./fetching.js";
import { isSound, judge } from "./judge.js";
import { reportRefusals } from "./refusals.js";

function isOnItsChain({ head, round, anchor }) {
  const isRound = Number.isInteger(round) && round >= 1 && round <= CHAIN_LENGTH;
  return /^[0-9a-f]{64}$/.test(head) && isRound && walk(head, round - 1) === anchor;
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

/** The browser cannot tell another device from a house that plays for you. Returns if it is news. */
export function reportElsewhere(record, first, last) {
  const message =
    first === last
      ? phrase(
          "Round %(first)s was not played wholly from this browser. If you played it on another device, all is well.",
          { first },
        )
      : phrase(
          "Rounds %(first)s to %(last)s were not played wholly from this browser. If you played them on another device, all is well.",
          { first, last },
        );
  return addNotice(record, `elsewhere ${last}`, message, { isCalm: true });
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

/** The last round of the record's chain that is known to be over. */
async function lastRoundOver(record, place, receipt) {
  if (record.anchor === place.anchor) return place.round - 1;
  const end = { anchor: record.anchor, round: CHAIN_LENGTH };
  const final = record.round === CHAIN_LENGTH ? receipt : await fetchReceipt(end);
  if (final?.anchor === end.anchor && final.round === end.round && isSound(final)) return end.round;
  const message = phrase(
    "The house started a new chain at round %(round)s, before this one had reached 1000. It does that after restoring a backup, or if your cookie was cleared.",
    record,
  );
  addNotice(record, "anchor", message);
  return record.round;
}

function reportRewound(record) {
  const message = phrase(
    "The chain has gone back from round %(round)s, to hashes that were already revealed.",
    record,
  );
  addNotice(record, "rewound", message);
  dropRecord(record);
}

/** Gives whether the round's receipt is sound, though this browser did not send all of it. */
async function checkRound(openRecord, receipt, place) {
  const isSameChain = openRecord.anchor === place.anchor;
  if (!receipt && (isSameChain || attemptsOf(openRecord).length)) {
    const message = phrase(
      "The house has no receipt for round %(round)s, though its commitment is gone.",
      openRecord,
    );
    addNotice(openRecord, "missing", message);
  }
  const { checks, record = openRecord } = receipt ? await judge(receipt, openRecord) : {};
  // A later commitment gives away every hash before it, even one that the house holds back.
  const isRevealed = isSameChain && isOnItsChain(place) && place.round > record.round;
  const link = isRevealed ? walk(place.head, place.round - 1 - record.round) : receipt?.link;
  reportRefusals(record, receipt, link);
  return Boolean(checks) && verdictOf(checks) === CONSISTENT;
}

/** Gives whether it found play from elsewhere that the player had not been told of. */
async function closeRecord(record, { place, receipt: onBoard, answered, known }) {
  const isAnswered = answered?.head === record.head;
  const found =
    isAnswered || headOf(onBoard) === record.head ? onBoard : await fetchReceipt(record);
  const receipt = isAnswered || headOf(found) === record.head ? found : null;
  const isElsewhere = await checkRound(record, receipt, place);
  const isLatest = !known.some(
    ({ anchor, round }) => anchor === record.anchor && round > record.round,
  );
  const last = isLatest ? await lastRoundOver(record, place, receipt) : record.round;
  const next = { anchor: record.anchor, round: record.round + 1 };
  // A reply is written as its round settles, so no other device can have played in between.
  const isSkip = last >= next.round && (isAnswered || !(await fetchReceipt(next)));
  if (isSkip) reportSkipped(record, receipt ? next.round : record.round, last);
  dropRecord(record);
  const [from, to] = [isElsewhere ? record.round : next.round, isSkip ? record.round : last];
  return from <= to && reportElsewhere(record, from, to);
}

/** Once may be the network. The record stays either way, and the next board asks again. */
function reportUnanswered(record) {
  if (!record.wasUnanswered) {
    if (findRecord(record))
      updateRecord(record, (each) => Object.assign(each, { wasUnanswered: true }));
    return;
  }
  const message = phrase(
    "The server will not give the receipts from round %(round)s on, so they have not been checked.",
    record,
  );
  addNotice(record, "unanswered", message);
}

/** `view.known` are the records from before this board. Gives whether it found play elsewhere. */
export async function followChain(view) {
  const { place, known } = view;
  checkPlace(place, known);
  // Another tab may have played on, even into a new chain, while this board was on its way.
  const isAhead = ({ seenAt, anchor, round }) =>
    seenAt >= view.askedAt && (anchor !== place.anchor || round > place.round);
  const isLeftBehind = (record) =>
    record.head !== place.head &&
    known.some(({ head }) => head === record.head) &&
    !isAhead(record);
  let isElsewhere = false;
  for (const record of recordsOf(place.game).filter(isLeftBehind)) {
    try {
      if (record.anchor === place.anchor && record.round > place.round) reportRewound(record);
      else if (await closeRecord(record, view)) isElsewhere = true;
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      reportUnanswered(record);
    }
  }
  return isElsewhere;
}
