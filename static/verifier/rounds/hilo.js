import { excerpt, localNumber, phrase } from "../../site/text.js";
import { MAX_PAYOUT, decimalText, payoutFor } from "../fair.js";
import { faceOf, NAMES, WORDS, wordFor } from "../names.js";
import { asWord, isVoid, readDecimal, readItems } from "../reading/fields.js";
import { mismatch, unreadable } from "../verdicts.js";
import { amount, checkStake, expectAmount, payoutLine } from "./money.js";
import { GAMES } from "./known.js";

export const RANKS = "A23456789TJQK";
const SUITS = "cdhs";
const MAX_SKIPS = 500;
// A cent reaches the maximum payout within 241 wins at ×1.08, so no legal run is longer.
const MAX_MOVES = MAX_SKIPS + 241;
const CARDS_WITHOUT_A_RECEIPT = 20;

Object.assign(NAMES, { rtp: phrase("the setting") });
Object.assign(WORDS, {
  higher: phrase("Higher"),
  lower: phrase("Lower"),
  same: phrase("Same"),
  skip: phrase("Skip"),
  cashout: phrase("Cash out"),
});

export function stepFor(winningRanks) {
  return 1300n / BigInt(winningRanks);
}

/** `steps` are in hundredths and `rtp` in ten-thousandths; the result is in hundredths. */
export function multiplierFor(steps, rtp) {
  return (productOf(steps) * rtp * 100n) / (100n ** BigInt(steps.length) * 10_000n);
}

function productOf(steps) {
  return steps.reduce((product, step) => product * step, 1n);
}

export function winnersOf(move, [rank]) {
  const at = RANKS.indexOf(rank);
  if (move === "same" && "AK".includes(rank)) return rank;
  if (move === "higher" && rank !== "K") return RANKS.slice(Math.max(at, 1));
  if (move === "lower" && rank !== "A") return RANKS.slice(0, Math.min(at + 1, 12));
  return null;
}

export function drawCard(draw, position) {
  const rank = draw(2 * position, RANKS.length);
  const suit = draw(2 * position + 1, SUITS.length);
  rank.result = RANKS[rank.index];
  rank.isPartial = true;
  suit.result = rank.result + SUITS[suit.index];
  return [rank, suit];
}

function drawCards(draw, count) {
  return Array.from({ length: count }, (_, position) => drawCard(draw, position)).flat();
}

function asCard(value, key) {
  const [, rank, suit] = /^([a2-9tjqk]|10)([cdhs])$/.exec(asWord(value, key)) ?? [];
  if (!rank)
    throw unreadable(phrase("“%(value)s” is not a card like Th or 7c.", { value: excerpt(value) }));
  return rank.replace("10", "t").toUpperCase() + suit;
}

function readCards(receipt) {
  const cards = readItems(receipt, "cards", asCard, MAX_MOVES + 1);
  if (!cards.length) throw mismatch(phrase("A bet turns a card, and the receipt has none."));
  return cards;
}

export function readRun(receipt) {
  return {
    stake: readDecimal(receipt, "stake"),
    rtp: readDecimal(receipt, "rtp", 4),
    moves: readItems(receipt, "moves", asWord, MAX_MOVES),
    cards: readCards(receipt),
  };
}

export function checkTerms({ stake, rtp, moves, cards }) {
  checkStake(stake);
  if (rtp < 9000n || rtp > 10_000n) throw mismatch(phrase("The setting is from 0.9 to 1."));
  const turned = 1 + moves.filter((move) => move !== "cashout").length;
  if (turned !== cards.length) {
    const values = { turned, count: cards.length };
    throw mismatch(
      phrase("These moves turn %(turned)s cards, and the receipt has %(count)s.", values),
    );
  }
}

/** Play one call into `state`, and return how it ended the run, if it did. */
function call({ stake, rtp, cards }, state, move, position) {
  const winners = winnersOf(move, cards[position]);
  if (!winners) {
    throw mismatch(
      phrase("“%(move)s” is not a move on %(card)s.", {
        move: wordFor(move),
        card: faceOf(cards[position]),
      }),
    );
  }
  if (!winners.includes(cards[position + 1][0])) return "lost";
  state.calls.push(winners.length);
  state.steps.push(stepFor(winners.length));
  return payoutFor(stake, multiplierFor(state.steps, rtp)) === MAX_PAYOUT ? "capped" : null;
}

export function replay(run) {
  const state = { calls: [], steps: [], skips: 0, ending: null };
  run.moves.forEach((move, position) => {
    if (state.ending) throw mismatch(phrase("The run has already ended."));
    if (move === "cashout") {
      if (!state.steps.length) throw mismatch(phrase("Win one call before you cash out."));
      state.ending = "cashed out";
    } else if (move !== "skip") {
      state.ending = call(run, state, move, position);
    } else if (++state.skips > MAX_SKIPS) {
      throw mismatch(phrase("A run allows 500 skips, and they are used up."));
    }
  });
  return state;
}

export function settle(receipt) {
  const run = readRun(receipt);
  const voided = isVoid(receipt);
  checkTerms(run);
  const state = replay(run);
  if (voided && state.ending)
    throw mismatch(phrase("The run had already ended, so it cannot be void."));
  if (!voided && !state.ending) {
    throw mismatch(phrase("The run stops with no loss, no cash-out and no maximum payout."));
  }
  const earned = state.ending === "lost" ? 0n : multiplierFor(state.steps, run.rtp);
  return { ...run, ...state, earned, multiplier: voided && earned < 100n ? 100n : earned };
}

/** At most six decimals of an exact figure, with an ellipsis where it goes on. */
function leading(units, places) {
  const [whole, decimals] = decimalText(units, places).split(".");
  const rest = /[1-9]/.test(decimals.slice(6)) ? "…" : "";
  const shown = rest ? decimals.slice(0, 6) : decimals.replace(/0+$/, "").padEnd(2, "0");
  return localNumber(`${whole}.${shown}`) + rest;
}

function floorLines({ calls, steps, rtp, earned }) {
  const firstFloors = calls.map((ranks, index) =>
    phrase("First floor, win %(place)s: 13 ÷ %(ranks)s = %(exact)s, rounded down to %(step)s.", {
      place: index + 1,
      ranks,
      exact: leading((13n * 10n ** 9n) / BigInt(ranks), 9),
      step: amount(steps[index]),
    }),
  );
  const secondFloor = phrase(
    "Second floor: %(steps)s × the setting %(rtp)s = %(exact)s, rounded down to %(multiplier)s.",
    {
      steps: steps.map((step) => amount(step)).join(" × ") || "1",
      rtp: leading(rtp, 4),
      exact: leading(productOf(steps) * rtp, 2 * steps.length + 4),
      multiplier: amount(earned),
    },
  );
  return [...firstFloors, secondFloor];
}

export const hilo = {
  name: phrase("Hi-Lo"),
  drawsTitle: phrase("The cards follow from the revealed hash and the salt"),
  drawsNote: phrase("Each card takes two draws: a rank from A23456789TJQK, then a suit from cdhs."),
  essentials(receipt) {
    const { stake, rtp, moves, cards } = readRun(receipt);
    return { stake: decimalText(stake), rtp: decimalText(rtp, 4), moves, cards };
  },
  outcome: (draw) => drawCards(draw, CARDS_WITHOUT_A_RECEIPT),
  steps: (receipt, draw) => drawCards(draw, readCards(receipt).length),

  checkDraws(receipt, draw) {
    readCards(receipt).forEach((stated, position) => {
      const drawn = drawCard(draw, position)[1].result;
      if (stated === drawn) return;
      const values = { place: position + 1, stated: faceOf(stated), drawn: faceOf(drawn) };
      throw mismatch(
        phrase(
          "Card %(place)s is %(stated)s on the receipt, but the draw gives %(drawn)s.",
          values,
        ),
      );
    });
  },

  agreements: (receipt, draw) =>
    readCards(receipt).map((stated, position) => ({
      options: RANKS.length * SUITS.length,
      agrees: stated === drawCard(draw, position)[1].result,
    })),

  checkPayout(receipt) {
    const { stake, multiplier } = settle(receipt);
    expectAmount(receipt, "multiplier", multiplier);
    expectAmount(receipt, "payout", payoutFor(stake, multiplier));
  },

  payoutWorking(receipt) {
    const run = settle(receipt);
    if (run.ending === "lost") {
      const [shown, turned] = run.cards.slice(-2).map(faceOf);
      const values = { move: wordFor(run.moves.at(-1)), shown, turned };
      return [
        phrase(
          "The call “%(move)s” on %(shown)s lost to %(turned)s, so the run pays nothing.",
          values,
        ),
      ];
    }
    const raised = run.multiplier > run.earned ? [phrase("A void run pays at least ×1.00.")] : [];
    return [...floorLines(run), ...raised, payoutLine(run.stake, run.multiplier)];
  },

  claims(receipt) {
    const { moves, cards, ...bet } = hilo.essentials(receipt);
    return {
      bet,
      moves,
      shown: {
        ...Object.fromEntries(cards.map((card, index) => [`card ${index + 1}`, card])),
        payout: decimalText(readDecimal(receipt, "payout")),
      },
    };
  },
};

GAMES.hilo = hilo;
