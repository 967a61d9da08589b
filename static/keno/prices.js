// A ticket's paytable and chances, worked out in the browser.

import { gettext, localNumber } from "../site/text.js";
import { decimalText, payoutFor } from "../verifier/fair.js";
import { percent, rounded } from "../verifier/rounds/money.js";
import { PAYTABLES } from "../verifier/rounds/paytables.js";

export const LEVELS = Object.keys(PAYTABLES);

function choose(from, count) {
  return count ? (choose(from - 1, count - 1) * BigInt(from)) / BigInt(count) : 1n;
}

const ALL_DRAWS = choose(40, 10);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0n);

/** For each number of hits, its multiplier in hundredths and how many draws give it. */
export function cellsOf(level, picks) {
  return PAYTABLES[level][picks - 1].map((multiplier, hits) => ({
    hits,
    multiplier: BigInt(multiplier),
    draws: choose(picks, hits) * choose(40 - picks, 10 - hits),
  }));
}

export function shortMultiplier({ multiplier }) {
  return localNumber(decimalText(multiplier).replace(/\.00$|(?<=\.\d)0$/, ""));
}

/** A chance in the few characters that a cell has room for. */
export function shortChance({ draws }) {
  if (draws * 10_000n >= ALL_DRAWS) {
    return `${percent(draws, ALL_DRAWS, draws * 100n >= ALL_DRAWS ? 1 : 2)}%`;
  }
  return draws * 1_000_000n >= ALL_DRAWS
    ? gettext("1 in %(count)sk", { count: rounded(ALL_DRAWS, draws * 1000n) })
    : gettext("1 in %(count)sM", { count: rounded(ALL_DRAWS, draws * 1_000_000n) });
}

/** [paid, staked] over all draws, with each payout rounded down to cents as it really is. */
export function returnAt(stake, cells) {
  const paid = sum(cells.map(({ draws, multiplier }) => draws * payoutFor(stake, multiplier)));
  return [paid, stake * ALL_DRAWS];
}

export function summaryOf(cells) {
  const winning = cells.filter(({ multiplier }) => multiplier > 100n);
  return {
    returned: `${percent(...returnAt(100n, cells))}%`,
    beats: `${percent(sum(winning.map(({ draws }) => draws)), ALL_DRAWS)}%`,
  };
}
