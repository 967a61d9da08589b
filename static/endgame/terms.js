// Holds the house to each hand's table and plan, from before the deal until the next hand.

import { misled } from "../panel/checks/replies.js";
import { phrase } from "../site/text.js";
import { nameOf } from "../verifier/names.js";
import { readSeating, termsOf, wholeNumbers } from "../verifier/rounds/endgame/seating.js";
import { CHANGED_PLAN, findBreak, otherPlanIn } from "../verifier/rounds/endgame.js";
import { ifReadable } from "../verifier/verdicts.js";
import { wrongLevel, wrongStart } from "./formats.js";
import { isUpToDate } from "./tables.js";

/** A player who has chips cannot be finished, or have stopped, before the money. */
function isOnTheBubble(receipt) {
  const [{ hero, payouts }, stacks] = [readSeating(receipt), wholeNumbers(receipt, "stacks")];
  return stacks[hero] > 0 && stacks.filter(Boolean).length > payouts.length;
}

function isUnfinished(record, view) {
  const { receipt, series } = view;
  // Another tab may have started the first table while this board was on its way.
  if (!series) return receipt || (isUpToDate(view) && record.seating);
  if (receipt?.table === series) return ifReadable(() => isOnTheBubble(receipt));
  return receipt || record.seating?.table === series;
}

/** For a board that offers no next hand. */
function falseEnding(record, view) {
  const reason = phrase("The house offers no next hand, though your game is not over.");
  return isUnfinished(record, view) && misled("table –", view.series, reason);
}

export function changedPlan(record, { series, promised: { plan } }) {
  const tried = record.bets.map(({ sent }) => sent);
  const earlier = plan && otherPlanIn(tried, { table: series, plan });
  return earlier && misled(plan, earlier.plan, CHANGED_PLAN);
}

function changed(key, shown, expected) {
  const reason = phrase("The house has given two accounts of %(name)s for this hand.", {
    name: nameOf(key),
  });
  return misled(`${key} ${shown}`, expected, reason);
}

function brokenSequence({ place, receipt }, seating) {
  const isLast = receipt && (place.round === 1 || receipt.link === place.head);
  return ifReadable(() => findBreak(isLast ? receipt : null, seating));
}

/** The seating first seen for a table at this commitment is the one that counts. */
function changedSeating(record, seating) {
  const terms = termsOf(seating, "");
  if (record.seating?.table !== terms.table) record.seating = terms;
  const key = Object.keys(terms).find((each) => terms[each] !== record.seating[each]);
  return key && changed(key, terms[key], record.seating[key]);
}

export function findBrokenTerms(record, view) {
  const seating = ifReadable(() => readSeating(view.stated));
  if (!seating) return falseEnding(record, view);
  if (seating.table !== view.series) return changed("table", seating.table, view.series);
  // The reply that opens a hand carries no receipt, and its seating was checked before the deal.
  const isChecked = view.receipt === null && record.seating?.table === seating.table;
  return (
    changedPlan(record, view) ||
    (!isChecked && brokenSequence(view, seating)) ||
    changedSeating(record, seating) ||
    wrongLevel(seating) ||
    wrongStart(seating)
  );
}
