// Checks each receipt that a page lists, such as a history's rows or a round's own page.

import { say } from "../site/text.js";
import { findWitnessed } from "./archive.js";
import { checkWitness } from "./checks/witness.js";
import { readHash } from "./reading/fields.js";
import { checkReceipt, Walker } from "./receipts.js";
import { STATUS_WORDS, showVerdict, statusMark } from "./report.js";
import { attempt, ifReadable, MATCH, verdictOf } from "./verdicts.js";

export function receiptIn(place) {
  try {
    return JSON.parse(place.dataset.receipt);
  } catch {
    return null;
  }
}

export function headOf(receipt) {
  return receipt && ifReadable(() => readHash(receipt, "head"));
}

function showMark(place, checks) {
  const status = verdictOf(checks);
  place.dataset.mark = status;
  place.title = say(STATUS_WORDS[status]);
  place.replaceChildren(statusMark(status));
}

/**
 * `checkPlace(place, receipt)` may throw a fault in what the page shows beside a receipt, and
 * `openRecord(head)` may give the record of a round that has not been archived yet.
 */
export async function markReceipts(places, { checkPlace, openRecord } = {}) {
  const walker = new Walker();
  // Lists run newest first, and the walker is quick when it meets the oldest first.
  for (const place of [...places].reverse()) {
    const receipt = receiptIn(place);
    const head = headOf(receipt) ?? "";
    const record = (await findWitnessed(head))?.record ?? openRecord?.(head);
    const checks = [...checkReceipt(receipt, walker), ...checkWitness(receipt, record)];
    const beside = attempt("witness", () => checkPlace?.(place, receipt));
    if (beside.status !== MATCH) checks.push(beside);
    if ("verdict" in place.dataset) showVerdict(place, receipt, checks);
    else showMark(place, checks);
  }
}
