// Checks one settled round against this browser's record of it, and keeps the evidence.

import { phrase } from "../../site/text.js";
import { findWitnessed, keepWitnessed } from "../../verifier/archive.js";
import { ACCEPTED, checkWitness } from "../../verifier/checks/witness.js";
import { headOf } from "../../verifier/receipt-marks.js";
import { checkReceipt, Walker } from "../../verifier/receipts.js";
import { MATCH, overall } from "../../verifier/verdicts.js";
import { addNotice } from "../notices.js";
import { addShown, attemptsOf, findRecord } from "../records.js";
import { enterRound } from "./balance.js";

const walker = new Walker();

export function isSound(receipt) {
  return overall(checkReceipt(receipt, walker)) === MATCH;
}

export function reportFault(record, checks) {
  if (overall(checks) === MATCH) return;
  const { reason } = checks.find(({ status }) => status === overall(checks));
  const values = { round: record.round, reason };
  addNotice(record, "fault", phrase("Round %(round)s did not check out. %(reason)s", values));
}

/** A house that accepts a second bet on a settled round must not be judged by the first alone. */
function addAccepted(record, { bets, moves }) {
  const known = attemptsOf(record).map(({ id }) => id);
  const isNew = ({ id, fate }) => fate === ACCEPTED && !known.includes(id);
  record.bets.push(...bets.filter(isNew));
  for (const [step, attempts] of moves.entries()) {
    if (attempts) record.moves[step] = [...(record.moves[step] ?? []), ...attempts.filter(isNew)];
  }
}

/** Gives the checks, and the record that counted: a stale tab may have opened a second. */
export async function judge(receipt, openRecord, { shown = [], misled } = {}) {
  const earlier = await findWitnessed(openRecord.head);
  const record = earlier?.record ?? openRecord;
  if (earlier) addAccepted(record, openRecord);
  addShown(record, shown);
  if (misled) record.misled ??= misled;
  if (!earlier) enterRound(record, receipt);
  const checks = [...checkReceipt(receipt, walker), ...checkWitness(receipt, record)];
  reportFault(record, checks);
  if (receipt?.void) {
    addNotice(record, "void", phrase("The house declared round %(round)s void.", record));
  }
  if (checks.at(-1).name === "witness" || attemptsOf(record).length) {
    await keepWitnessed({ head: record.head, savedAt: Date.now(), receipt, ...earlier, record });
  }
  return { checks, record };
}

async function recordAt(place) {
  return findRecord(place) ?? (await findWitnessed(place.head))?.record;
}

/** The checks of the receipt on the board. `answered` is the place whose action brought it. */
export async function checkLastRound({ place, receipt, shown, misled, answered }) {
  // The reply to a bet is that bet's receipt, whichever commitment it claims to be for.
  const record = await recordAt(answered ?? { game: place.game, head: headOf(receipt) ?? "" });
  if (!record) return checkReceipt(receipt, walker);
  return (await judge(receipt, record, { shown, misled: answered && misled })).checks;
}
