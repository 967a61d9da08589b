// Checks one settled round against this browser's record of it, and keeps the evidence.

import { phrase } from "../../site/text.js";
import { findWitnessed, keepWitnessed } from "../../verifier/archive.js";
import { attemptsOf, checkOwnRecord, merged, wasUndone } from "../../verifier/own-records.js";
import { headOf } from "../../verifier/receipt-marks.js";
import { checkReceipt, Walker } from "../../verifier/receipts.js";
import { MATCH, MISMATCH, overall } from "../../verifier/verdicts.js";
import { addNotice } from "../notices.js";
import { findRecord } from "../records.js";

const walker = new Walker();

export function isSound(receipt) {
  return overall(checkReceipt(receipt, walker)) === MATCH;
}

export function reportFault(record, checks) {
  if (overall(checks) === MATCH) return;
  const reason =
    checks.find(({ status }) => status === MISMATCH)?.reason ??
    phrase("The house gave no readable receipt for this round.");
  const values = { round: record.round, reason };
  addNotice(record, "fault", phrase("Round %(round)s did not check out. %(reason)s", values));
}

/** Gives the checks, and the record that counted: a stale tab may have opened a second. */
export async function judge(receipt, openRecord) {
  const record = merged((await findWitnessed(openRecord.head))?.record ?? openRecord, openRecord);
  const witness = checkOwnRecord(receipt, record);
  const checks = [...checkReceipt(receipt, walker), ...witness];
  reportFault(record, checks);
  if ((witness.length || attemptsOf(record).length) && !wasUndone(receipt, record)) {
    await keepWitnessed({ head: record.head, savedAt: Date.now(), receipt, record });
  }
  return { checks, record };
}

/** The checks of the receipt on the board. `answered` is the record of the action that brought it. */
export async function checkLastRound({ place, receipt, answered }) {
  const head = headOf(receipt) ?? "";
  // The reply to a bet is that bet's receipt, whichever commitment it claims to be for.
  const record = answered ?? findRecord({ ...place, head }) ?? (await findWitnessed(head))?.record;
  return record ? (await judge(receipt, record)).checks : checkReceipt(receipt, walker);
}
