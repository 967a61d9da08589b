// Holds the house to each hand's table and plan, from before the deal until the next hand.

import { addNotice } from "../panel/notices.js";
import { load, save } from "../site/storage.js";
import { phrase } from "../site/text.js";
import { readSeating, termsOf } from "../verifier/rounds/endgame/seating.js";
import { findBreak, otherPlanIn } from "../verifier/rounds/endgame.js";
import { ifReadable } from "../verifier/verdicts.js";

const TABLES = "endgame:tables";
const TABLES_REMEMBERED = 20;

export function noteStart() {
  save(TABLES, { ...load(TABLES), isStartAsked: true });
}

/** A house that is losing could clear the table. Only another device does that honestly. */
function noteTable({ place, series }) {
  const { seen = [], isStartAsked, wallet } = load(TABLES) ?? {};
  if (!series || seen.includes(series)) return;
  save(TABLES, { seen: [...seen, series].slice(-TABLES_REMEMBERED), wallet: place.wallet });
  if (isStartAsked || wallet !== place.wallet) return;
  const message = phrase(
    "You are at a new table that this browser did not ask for. If you started it on another device, all is well.",
  );
  addNotice(place, `table ${series}`, message, { isCalm: true });
}

function changedPlan(record, { series, promised: { plan } }) {
  const tried = record.bets.map(({ sent }) => sent);
  const earlier = plan && otherPlanIn(tried, { table: series, plan });
  return earlier && { shown: plan, expected: earlier.plan };
}

function brokenSequence({ place, receipt, series }, seating) {
  if (seating.table !== series) return { shown: seating.table, expected: series ?? "–" };
  if (seating.hand_number === 1 && receipt?.table !== series) return null;
  const isLast = receipt && (place.round === 1 || receipt.link === place.head);
  const unlinked = { key: "hand_number", stated: seating.hand_number, expected: 1 };
  const found = isLast ? ifReadable(() => findBreak(receipt, seating)) : unlinked;
  return found && { shown: `${found.key} ${found.stated}`, expected: String(found.expected) };
}

/** The seating first seen for a table at this commitment is the one that counts. */
function changedSeating(record, seating) {
  const terms = termsOf(seating, "");
  if (record.seating?.table !== terms.table) record.seating = terms;
  const key = Object.keys(terms).find((each) => terms[each] !== record.seating[each]);
  return key && { shown: `${key} ${terms[key]}`, expected: record.seating[key] };
}

export function checkTerms(record, standing) {
  noteTable(standing);
  // A game that is over has none, and the panel's own reading reports one that is damaged.
  const seating = ifReadable(() => readSeating(standing.stated));
  if (!seating) return;
  // The reply that opens a hand carries no receipt, and its seating was checked before the deal.
  const isChecked = !standing.hasReceipt && record.seating?.table === seating.table;
  const fault =
    changedPlan(record, standing) ||
    (!isChecked && brokenSequence(standing, seating)) ||
    changedSeating(record, seating);
  if (fault) record.misled ??= fault;
}
