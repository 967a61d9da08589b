// Hi-Lo's prices, worked out in the browser. Amounts are cents, and shares are [over, under].

import { gettext } from "../site/text.js";
import { payoutFor } from "../verifier/fair.js";
import { multiplierFor, stepFor, winnersOf } from "../verifier/rounds/hilo.js";

/** The two calls that are open on a card, the upper one first. */
export function callsOn([rank]) {
  return { A: ["higher", "same"], K: ["same", "lower"] }[rank] ?? ["higher", "lower"];
}

function labelOf(move, tieWins) {
  if (move === "same") return gettext("Same");
  if (move === "higher") return tieWins ? gettext("Higher or same") : gettext("Higher");
  return tieWins ? gettext("Lower or same") : gettext("Lower");
}

/** The price of a run's first call. */
export function priceOf({ stake, rtp }, card, move) {
  const winners = winnersOf(move, card);
  const multiplier = multiplierFor([stepFor(winners.length)], rtp);
  const payout = payoutFor(stake, multiplier);
  return {
    move,
    winners,
    label: labelOf(move, winners.includes(card[0])),
    multiplier,
    chance: [BigInt(winners.length), 13n],
    payout,
    cost: [13n * stake - BigInt(winners.length) * payout, 13n * stake],
  };
}
