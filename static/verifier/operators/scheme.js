// What a module in schemes/ says about one operator's game.

import { excerpt, phrase } from "../../site/text.js";
import { asWord } from "../reading/fields.js";
import { unreadable } from "../verdicts.js";
import { seedBytes } from "./inputs.js";

export const BALLS = 40;
export const DRAWN = 10;
export const CARDS = [..."23456789", "10", ..."JQKA"].flatMap((rank) =>
  [..."DHSC"].map((suit) => rank + suit),
);

export function allBalls() {
  return Array.from({ length: BALLS }, (_, index) => index + 1);
}

/** `Th`, `10H`, `10♥` and `♥10` are all `10H`. */
export function asCard(value, key) {
  const text = asWord(value, key)
    .replace(/ |\ufe0e|\ufe0f/g, "")
    .toUpperCase()
    .replaceAll("T", "10");
  const card = text
    .replace(/^([♦♥♠♣])(.*)/, "$2$1")
    .replace(/[♦♥♠♣]/g, (suit) => "DHSC"["♦♥♠♣".indexOf(suit)]);
  if (CARDS.includes(card)) return card;
  throw unreadable(phrase("“%(value)s” is not a card like Th or 7c.", { value: excerpt(value) }));
}

/**
 * A scheme has an `operator`, a `title` and `deal(inputs)`, and may have:
 * - `inputs`, the keys that it deals from;
 * - `committed(inputs)`, the bytes whose SHA-256 is the commitment;
 * - `lowestBall` or, in a card game, `readCard(value, key)`;
 * - `payoutPlaces`, the decimals that a payout is rounded down to, where that rule is known;
 * - `replay(inputs, bet)`, from a bet's moves to its multiplier, where that rule is known.
 */
export function scheme(parts) {
  const inputs = ["server_seed", "client_seed", "nonce"];
  return { inputs, committed: seedBytes, lowestBall: 1, isKeno: !parts.readCard, ...parts };
}
