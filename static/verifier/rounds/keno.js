import { excerpt, phrase } from "../../site/text.js";
import { decimalText, payoutFor } from "../fair.js";
import { NAMES, WORDS, wordFor } from "../names.js";
import { asInteger, isVoid, readDecimal, readItems, readWord } from "../reading/fields.js";
import { mismatch } from "../verdicts.js";
import { amount, checkStake, expectAmount, payoutLine } from "./money.js";
import { PAYTABLES } from "./paytables.js";
import { GAMES } from "./known.js";

const NUMBERS = 40;
const BALLS = 10;

Object.assign(NAMES, {
  level: phrase("the level"),
  picks: phrase("your numbers"),
  ball: phrase("ball %(number)s"),
});
Object.assign(WORDS, {
  classic: phrase("Classic"),
  low: phrase("Low"),
  medium: phrase("Medium"),
  high: phrase("High"),
});

function drawBalls(draw) {
  const pool = Array.from({ length: NUMBERS }, (_, index) => index + 1);
  return Array.from({ length: BALLS }, (_, cursor) => {
    const step = draw(cursor, pool.length);
    step.result = pool[step.index];
    pool[step.index] = pool.at(-1);
    pool.pop();
    return step;
  });
}

export function readTicket(receipt) {
  return {
    stake: readDecimal(receipt, "stake"),
    level: readWord(receipt, "level"),
    picks: readItems(receipt, "picks", asInteger, BALLS).sort((one, other) => one - other),
    balls: readItems(receipt, "balls", asInteger, BALLS),
  };
}

function readBet(receipt) {
  const { stake, level, picks } = readTicket(receipt);
  return { stake: decimalText(stake), level, picks: picks.join(", ") };
}

function checkTicket({ stake, level, picks }) {
  checkStake(stake);
  if (!Object.hasOwn(PAYTABLES, level)) {
    const values = { level: excerpt(level) };
    throw mismatch(phrase("A level is classic, low, medium or high, not “%(level)s”.", values));
  }
  if (
    !picks.length ||
    picks[0] < 1 ||
    picks.at(-1) > NUMBERS ||
    new Set(picks).size < picks.length
  ) {
    throw mismatch(phrase("A ticket has 1 to 10 different numbers from 1 to 40."));
  }
}

export function settle(ticket) {
  checkTicket(ticket);
  const hits = ticket.picks.filter((pick) => ticket.balls.includes(pick)).length;
  const multiplier = BigInt(PAYTABLES[ticket.level][ticket.picks.length - 1][hits]);
  return { hits, multiplier, payout: payoutFor(ticket.stake, multiplier) };
}

export const keno = {
  name: phrase("Keno"),
  drawsTitle: phrase("The balls follow from the revealed hash and the salt"),
  drawsNote: phrase(
    "The index picks from the balls left, and the last of them moves into the gap.",
  ),
  essentials: (receipt) => ({ ...readBet(receipt), balls: readTicket(receipt).balls }),
  outcome: drawBalls,
  steps: (receipt, draw) => drawBalls(draw),

  checkDraws(receipt, draw) {
    const stated = readItems(receipt, "balls", asInteger, BALLS);
    if (stated.length !== BALLS) {
      throw mismatch(
        phrase("Keno draws ten balls, and the receipt has %(count)s.", { count: stated.length }),
      );
    }
    for (const { cursor, result } of drawBalls(draw)) {
      if (stated[cursor] === result) continue;
      const values = { place: cursor + 1, stated: stated[cursor], drawn: result };
      throw mismatch(
        phrase(
          "Ball %(place)s is %(stated)s on the receipt, but the draw gives %(drawn)s.",
          values,
        ),
      );
    }
  },

  /** For each thing drawn, how many options it had and whether the receipt has the right one. */
  agreements(receipt, draw) {
    const drawn = drawBalls(draw);
    return readItems(receipt, "balls", asInteger, BALLS).map((stated, cursor) => ({
      options: drawn[cursor].options,
      agrees: stated === drawn[cursor].result,
    }));
  },

  checkPayout(receipt) {
    const ticket = readTicket(receipt);
    if (isVoid(receipt))
      throw mismatch(phrase("A keno ticket settles at once, so it cannot be void."));
    const { multiplier, payout } = settle(ticket);
    expectAmount(receipt, "multiplier", multiplier);
    expectAmount(receipt, "payout", payout);
  },

  payoutWorking(receipt) {
    const ticket = readTicket(receipt);
    const { hits, multiplier } = settle(ticket);
    const values = {
      hits,
      picks: ticket.picks.length,
      level: wordFor(ticket.level),
      multiplier: amount(multiplier),
    };
    return [
      phrase(
        "Hits: %(hits)s of %(picks)s. The “%(level)s” table pays ×%(multiplier)s for that.",
        values,
      ),
      payoutLine(ticket.stake, multiplier),
    ];
  },

  /** The hits and payout of a bet, as the browser records it, on these draws. */
  resultOf(sent, draw) {
    const balls = drawBalls(draw).map(({ result }) => result);
    return settle(readTicket({ ...sent, picks: sent.picks.split(", "), balls }));
  },

  /** What the receipt says the player sent and saw, in the form that the browser records. */
  claims(receipt) {
    const { balls } = readTicket(receipt);
    return {
      bet: readBet(receipt),
      moves: [],
      shown: {
        ...Object.fromEntries(balls.map((ball, index) => [`ball ${index + 1}`, String(ball)])),
        payout: decimalText(readDecimal(receipt, "payout")),
      },
    };
  },
};

GAMES.keno = keno;
