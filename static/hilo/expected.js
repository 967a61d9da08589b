// What Hi-Lo's board must show, worked out from the rules and the house's account of the run.

import { action, percent, resultOf } from "../panel/checks/figures.js";
import { gettext } from "../site/text.js";
import { stakeRegions } from "../table/stake.js";
import { MAX_PAYOUT, payoutFor } from "../verifier/fair.js";
import { readDecimal } from "../verifier/reading/fields.js";
import {
  MAX_SKIPS,
  multiplierFor,
  RANKS,
  readRun,
  replay,
  settle,
  stepFor,
  winnersOf,
} from "../verifier/rounds/hilo.js";
import { amount } from "../verifier/rounds/money.js";
import { callsOn, edgesOf, priceOf } from "./prices.js";

const SKIPS_WORTH_COUNTING = 50;
const SMALLER_EDGE = gettext("Smaller edge");

const rankLight = (face, isUpper, isLower) => `${face}${isUpper ? "↑" : ""}${isLower ? "↓" : ""}`;

export const figureReaders = {
  ".call-badge": (badge) => badge.textContent.trim(),
  ".ranks li": ({ textContent, classList }) =>
    rankLight(
      textContent.trim(),
      classList.contains("wins-upper"),
      classList.contains("wins-lower"),
    ),
};

function ranks([upper, lower]) {
  return [...RANKS].map((rank) =>
    rankLight(
      rank.replace("T", "10"),
      upper?.winners.includes(rank),
      lower?.winners.includes(rank),
    ),
  );
}

function callButton({ label, move, multiplier, chance, payout, cost }, other, key) {
  const figures = [amount(multiplier), percent(...chance), amount(payout)];
  // The two costs are shares of the same amount.
  const badge = cost[0] < other.cost[0] ? [SMALLER_EDGE] : [];
  return [action(label, key, move), ...figures, percent(...cost).replace("−", ""), ...badge];
}

/** The ranks that would have won each move, or null for a skip or a cash-out. */
function winnersBy({ moves, cards }) {
  return moves.map((move, step) => winnersOf(move, cards[step]));
}

function strip(run) {
  const [winners, steps] = [winnersBy(run), []];
  return run.cards.flatMap((card, position) => {
    if (!winners[position - 1]?.includes(card[0])) return [card];
    steps.push(stepFor(winners[position - 1].length));
    return [card, amount(multiplierFor(steps, run.rtp))];
  });
}

function runRegions(run) {
  const calls = winnersBy(run).flatMap((winners) => (winners ? [winners.length] : []));
  return {
    ".deck": run.cards.slice(-1),
    ".strip": strip(run),
    ".run-edge": calls.length ? edgesOf(run, calls).map((edge) => percent(...edge)) : [],
  };
}

function openRegions(stated) {
  const terms = readRun(stated);
  const run = { ...terms, ...replay(terms) };
  const card = run.cards.at(-1);
  const prices = callsOn(card).map((move) => priceOf(run, card, move));
  const multipliers = run.steps.length ? [multiplierFor(run.steps, run.rtp)] : [];
  const cashOut = multipliers.map((multiplier) => amount(payoutFor(run.stake, multiplier)));
  const skipsLeft = [MAX_SKIPS - run.skips].filter((left) => left < SKIPS_WORTH_COUNTING);
  return {
    "#main-action": [action(gettext("Cash out"), "c", "cashout"), ...cashOut],
    "#call-1": callButton(prices[0], prices[1], "h"),
    "#call-2": callButton(prices[1], prices[0], "l"),
    "#skip": [action(gettext("Skip this card"), "s", "skip"), ...skipsLeft],
    ".headline": multipliers.map((multiplier) => amount(multiplier)),
    ".ranks": ranks(prices),
    ...runRegions(run),
  };
}

function settledRegions(receipt) {
  const run = settle(receipt);
  const multiplier = run.ending === "capped" ? [] : [amount(run.multiplier)];
  const payout = amount(payoutFor(run.stake, run.multiplier));
  return { ".headline": [resultOf(receipt), ...multiplier, payout], ...runRegions(run) };
}

export function expected({ isOpen, stated, receipt }) {
  const setting = percent(readDecimal(stated, "rtp", 4), 10_000n);
  return {
    "#main-action": [action(gettext("Bet"), "b")],
    "#skip": [action(gettext("Skip this card"), "s", "skip")],
    ".ranks": ranks([]),
    ".house-rules": [setting, MAX_SKIPS, amount(MAX_PAYOUT)],
    ...stakeRegions(),
    ...(isOpen ? openRegions(stated) : receipt && settledRegions(receipt)),
  };
}
