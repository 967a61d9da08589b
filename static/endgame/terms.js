// Holds the house to each hand's table and plan, from before the deal until the next hand.

import { addNotice } from "../panel/notices.js";
import { load, save } from "../site/storage.js";
import { phrase } from "../site/text.js";
import { readSeating, termsOf, wholeNumbers } from "../verifier/rounds/endgame/seating.js";
import { findBreak, otherPlanIn } from "../verifier/rounds/endgame.js";
import { ifReadable } from "../verifier/verdicts.js";
import { wrongLevel } from "./levels.js";

const TABLES = "endgame:tables";
const TABLES_REMEMBERED = 20;

export function noteStart() {
  save(TABLES, { ...load(TABLES), isStartAsked: true });
  // A start that was refused must not excuse a table that the house brings in later.
  const forget = () => save(TABLES, { ...load(TABLES), isStartAsked: false });
  document.addEventListener("glasshouse:reply", forget, { once: true });
}

/** A house that is losing could clear the table. Only another device does that honestly. */
function noteTable({ place, series, askedAt }) {
  const { seen = [], since, isStartAsked, wallet } = load(TABLES) ?? {};
  if (!series || series === seen.at(-1)) return;
  const isLeft = seen.includes(series);
  // This board was on its way while another tab started the next table.
  if (isLeft && !(askedAt > since)) return;
  const remembered = [...seen, series].slice(-TABLES_REMEMBERED);
  save(TABLES, { seen: remembered, since: Date.now(), wallet: place.wallet });
  if (wallet !== place.wallet || (isStartAsked && !isLeft)) return;
  const message = isLeft
    ? phrase("The house has put you back at a table that you had left.")
    : phrase(
        "You are at a new table that this browser did not ask for. If you started it on another device, all is well.",
      );
  addNotice(place, `table ${series}`, message, { isCalm: !isLeft });
}

/** A player who has chips cannot be finished, or have stopped, before the money. */
function isOnTheBubble(receipt) {
  const [{ hero, payouts }, stacks] = [readSeating(receipt), wholeNumbers(receipt, "stacks")];
  return stacks[hero] > 0 && stacks.filter(Boolean).length > payouts.length;
}

/** For a board that offers no next hand. */
function falseEnding(record, { receipt, series, askedAt }) {
  // Another tab may have started the first table while this board was on its way.
  const last = receipt ?? (askedAt > load(TABLES)?.since && record.seating);
  if (!series) return last && { shown: "table –", expected: String(last.table) };
  const isUnfinished =
    receipt?.table === series
      ? ifReadable(() => isOnTheBubble(receipt))
      : receipt || record.seating?.table === series;
  const next = receipt?.table === series ? receipt.hand_number + 1 : 1;
  return isUnfinished && { shown: "hand_number –", expected: String(next) };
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

function brokenTerms(record, standing, seating) {
  // The reply that opens a hand carries no receipt, and its seating was checked before the deal.
  const isChecked = !standing.hasReceipt && record.seating?.table === seating.table;
  return (
    changedPlan(record, standing) ||
    (!isChecked && brokenSequence(standing, seating)) ||
    changedSeating(record, seating) ||
    wrongLevel(seating)
  );
}

export function checkTerms(record, standing) {
  noteTable(standing);
  // A game that is over has none, and the panel's own reading reports one that is damaged.
  const seating = ifReadable(() => readSeating(standing.stated));
  const fault = seating ? brokenTerms(record, standing, seating) : falseEnding(record, standing);
  if (fault) record.misled ??= fault;
}
