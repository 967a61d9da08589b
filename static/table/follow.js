// Follows a chain from round to round. Every commitment this browser has seen must end in a
// receipt that checks out, or the player is told.

import { phrase } from "../site/text.js";
import { findWitnessed, keepWitnessed } from "../verifier/archive.js";
import { CHAIN_LENGTH, walk } from "../verifier/fair.js";
import { headOf } from "../verifier/receipt-marks.js";
import { Walker, checkReceipt } from "../verifier/receipts.js";
import { MATCH, overall } from "../verifier/verdicts.js";
import { checkWitness } from "../verifier/witness.js";
import { addNotice } from "./notices.js";
import { addShown, dropRecord, findRecord, recordsOf } from "./records.js";

const walker = new Walker();

/** Null where the server says that there is none. A failed request throws, to be tried again. */
async function fetchReceipt(address, { anchor, round }) {
  const response = await fetch(`${address}?${new URLSearchParams({ anchor, round })}`);
  if (response.status === 404) return null;
  if (!response.ok) throw new TypeError(`The server answered ${response.status}.`);
  return response.json().catch(() => null);
}

function report(record, receipt, checks) {
  const values = { round: record.round };
  if (overall(checks) !== MATCH) {
    const { reason } = checks.find(({ status }) => status === overall(checks));
    addNotice(
      record,
      "fault",
      phrase("Round %(round)s did not check out. %(reason)s", { ...values, reason }),
    );
  } else if (record.bets.length && checks.at(-1).name !== "witness") {
    addNotice(
      record,
      "late",
      phrase(
        "The house turned down your bet on round %(round)s, yet the round was played. Unless you played it on another device, the house did.",
        values,
      ),
    );
  }
  if (receipt?.void)
    addNotice(record, "void", phrase("The house declared round %(round)s void.", values));
}

/** Check a receipt against a record, keep a copy if this browser played it, and close the record. */
async function judge(receipt, openRecord, shown = []) {
  const earlier = await findWitnessed(openRecord.head);
  const record = earlier?.record ?? openRecord;
  addShown(record, shown);
  const checks = [...checkReceipt(receipt, walker), ...checkWitness(receipt, record)];
  report(record, receipt, checks);
  if (checks.at(-1).name === "witness") {
    await keepWitnessed({ head: record.head, savedAt: Date.now(), receipt, ...earlier, record });
  }
  return checks;
}

async function recordFor(receipt, game, answered) {
  const head = headOf(receipt) ?? "";
  const own = (await findWitnessed(head))?.record ?? findRecord({ game, head });
  // The reply to a bet is that bet's receipt, whichever commitment it claims to be for.
  return (answered && findRecord(answered)) ?? own;
}

/** The checks of the receipt on the board. `answered` is the place whose action brought it. */
export async function checkLastRound({ place, receipt, shown, answered }) {
  const record = await recordFor(receipt, place.game, answered);
  return record ? judge(receipt, record, shown) : checkReceipt(receipt, walker);
}

function checkPlace(place) {
  const first = findRecord(place) ?? place;
  const isPlace =
    /^[0-9a-f]{64}$/.test(place.head) && place.round >= 1 && place.round <= CHAIN_LENGTH;
  const isSame = first.anchor === place.anchor && first.round === place.round;
  if (isPlace && isSame && walk(place.head, place.round - 1) === place.anchor) return;
  addNotice(
    place,
    "place",
    phrase("The commitment on show is not round %(round)s of the chain that was promised.", place),
  );
}

async function checkChainEnded(record, last, address) {
  const final =
    record.round === CHAIN_LENGTH
      ? last
      : await fetchReceipt(address, { ...record, round: CHAIN_LENGTH });
  const isEnd = final?.anchor === record.anchor && final.round === CHAIN_LENGTH;
  if (isEnd && overall(checkReceipt(final, walker)) === MATCH) return;
  addNotice(
    record,
    "anchor",
    phrase(
      "The house started a new chain at round %(round)s, before this one had reached 1000. It does that after restoring a backup, or if your cookie was cleared.",
      record,
    ),
  );
}

async function closeRecord(record, { place, receipt: onBoard, address }) {
  if (record.anchor === place.anchor && record.round > place.round) {
    // Another tab may simply be further on than this page.
    if (await fetchReceipt(address, place)) return;
    addNotice(
      record,
      "rewound",
      phrase(
        "The chain has gone back from round %(round)s, to hashes that were already revealed.",
        record,
      ),
    );
    return dropRecord(record);
  }
  const receipt = headOf(onBoard) === record.head ? onBoard : await fetchReceipt(address, record);
  if (headOf(receipt) === record.head) await judge(receipt, record);
  else if (record.bets.length || record.anchor === place.anchor) {
    addNotice(
      record,
      "missing",
      phrase(
        "The house has no receipt for round %(round)s, though its commitment is gone.",
        record,
      ),
    );
  }
  if (record.anchor !== place.anchor) await checkChainEnded(record, receipt, address);
  dropRecord(record);
}

export async function followChain(view) {
  checkPlace(view.place);
  const isLeftBehind = ({ head }) => head !== view.place.head && view.knownHeads.includes(head);
  for (const record of recordsOf(view.place.game).filter(isLeftBehind)) {
    try {
      await closeRecord(record, view);
    } catch (error) {
      // With the network down the record stays, and the next board tries again.
      if (!(error instanceof TypeError)) throw error;
    }
  }
}
