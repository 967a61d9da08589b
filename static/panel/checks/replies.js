// What a reply must not say, whatever its receipt turns out to be. These need no page.

import { phrase } from "../../site/text.js";
import { claimsOf } from "../../verifier/checks/witness.js";
import { CHAIN_LENGTH } from "../../verifier/fair.js";
import { ifReadable } from "../../verifier/verdicts.js";

/** The record's `misled`. A downloaded copy quotes the two values, and the panel gives the reason. */
export function misled(shown, expected, reason) {
  return { shown: String(shown || "–"), expected: String(expected || "–"), reason };
}

/** All that the house states of an open round, by the names that its receipt's claims will have. */
export function shownIn({ salt }, { bet = {}, moves = [], seen = {} }) {
  const named = moves.map((move, step) => [`move ${step + 1}`, move]);
  const stated = [...Object.entries({ salt, ...bet, ...seen }), ...named];
  return Object.fromEntries(stated.map(([key, value]) => [key, [String(value)]]));
}

export const impossibleRound = ({ stated }) =>
  misled(
    JSON.stringify(stated),
    "",
    phrase("The house describes an open round that the rules cannot play."),
  );

/**
 * A reply is written as its action is played, so it can hold nothing from another device. Gives
 * how the reply to an accepted action goes beyond that action, if it does.
 */
export function findOverreach(before, after) {
  const isSettled = before.place.head !== after.place.head;
  const moves = isSettled ? ifReadable(() => claimsOf(after.receipt).moves) : after.stated.moves;
  if (isSettled && after.receipt?.void) {
    return misled("void", "", phrase("The house answered your move by declaring the round void."));
  }
  const sent = before.step + Number(before.isOpen);
  if (isSettled ? moves && moves.length !== sent : after.step !== sent) {
    const reason = phrase("The house’s answer does not hold just the moves that you sent.");
    return misled(moves, "", reason);
  }
  if (isSettled && after.isOpen && before.place.round !== CHAIN_LENGTH) {
    const reason = phrase("The house dealt your bet from another commitment than the one on show.");
    return misled(after.place.head, before.place.head, reason);
  }
  return null;
}
