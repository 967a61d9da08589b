// Checks each receipt that a page lists, such as a history's rows or a round's own page.

import { say } from "../site/text.js";
import { findWitnessed } from "./archive.js";
import { checkOwnRecord } from "./own-records.js";
import { readHash } from "./reading/fields.js";
import { checkReceipt, Walker } from "./receipts.js";
import { STATUS_WORDS, showVerdict, statusMark } from "./report.js";
import { ifReadable, verdictOf } from "./verdicts.js";

function receiptIn(place) {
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

/** `openRecord(head)` may give the record of a round that has not been archived yet. */
export async function markReceipts(places, openRecord) {
  const walker = new Walker();
  // Lists run newest first, and the walker is quick when it meets the oldest first.
  for (const place of [...places].reverse()) {
    const receipt = receiptIn(place);
    const head = headOf(receipt) ?? "";
    const record = (await findWitnessed(head))?.record ?? openRecord?.(head);
    const checks = [...checkReceipt(receipt, walker), ...checkOwnRecord(receipt, record)];
    if ("verdict" in place.dataset) showVerdict(place, receipt, checks);
    else showMark(place, checks);
  }
}
