// Hi-Lo's prices, worked out in the browser. Amounts are cents, and shares are [over, under].

import { gettext } from "../site/text.js";
import { MAX_PAYOUT, payoutFor } from "../verifier/fair.js";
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

/** `run` is { stake, rtp, steps }: the steps are those of the calls won so far. */
export function priceOf({ stake, rtp, steps }, card, move) {
  const winners = winnersOf(move, card);
  const step = stepFor(winners.length);
  const after = multiplierFor([...steps, step], rtp);
  const payout = payoutFor(stake, after);
  const inHand = steps.length ? payoutFor(stake, multiplierFor(steps, rtp)) : stake;
  return {
    move,
    winners,
    label: labelOf(move, winners.includes(card[0])),
    // The house's cut is taken once a run, so only the first call shows it.
    multiplier: steps.length ? step : after,
    chance: [BigInt(winners.length), 13n],
    payout,
    isCut: (stake * after) / 100n > MAX_PAYOUT,
    cost: [13n * inHand - BigInt(winners.length) * payout, 13n * inHand],
  };
}

/** The edge of calls with these numbers of winning ranks, and then the three parts of it. */
export function edgesOf({ stake, rtp }, calls) {
  const multiplier = multiplierFor(calls.map(stepFor), rtp);
  const [wins, deals] = [
    calls.reduce((all, each) => all * BigInt(each), 1n),
    13n ** BigInt(calls.length),
  ];
  const under = deals * stake * 10_000n;
  const whole = under - wins * payoutFor(stake, multiplier) * 10_000n;
  const beforeCents = under - wins * multiplier * stake * 100n;
  const houseCut = (10_000n - rtp) * deals * stake;
  return [whole, houseCut, beforeCents - houseCut, whole - beforeCents].map((over) => [
    over,
    under,
  ]);
}
