import { phrase } from "../../site/text.js";
import { hashText } from "../fair.js";
import { NAMES, nameOf, valueFor } from "../names.js";
import {
  asText,
  isVoid,
  readInteger,
  readItems,
  readText,
  readWord,
  sameValue,
} from "../reading/fields.js";
import { ifReadable, mismatch, unreadable } from "../verdicts.js";
import {
  allInSeats,
  BOARD_CARDS,
  betRound,
  bountiesAfter,
  classOf,
  dealCards,
  drawDeck,
  nextOrder,
  positionsOf,
  showdown,
  splitPair,
  weightIn,
} from "./endgame/rules.js";
import {
  asObject,
  listed,
  MAX_SEATS,
  readSeating,
  termsOf,
  wholeNumbers,
} from "./endgame/seating.js";
import { DECK } from "./endgame/strength.js";
import { GAMES } from "./known.js";

const MAX_PLAN_LENGTH = 100_000;
export const CHANGED_PLAN = phrase(
  "The house changed its plan after it had seen a salt for this hand.",
);

Object.assign(NAMES, {
  table: phrase("the table"),
  plan: phrase("the plan"),
  hand_number: phrase("the hand’s number"),
  players: phrase("the order of play"),
  hero: phrase("your seat"),
  stacks: phrase("the stacks"),
  bounties: phrase("the bounties"),
  blinds: phrase("the blinds"),
  ante: phrase("the ante"),
  payouts: phrase("the prizes"),
  cards: phrase("the players’ cards"),
  board: phrase("the board’s cards"),
  all_in: phrase("the seats that were all in"),
  "your cards": phrase("your cards"),
  "all in before you": phrase("the seats all in before you"),
});

function expect(key, stated, expected) {
  if (sameValue(stated, expected)) return;
  const quoted = (values) => valueFor(key, listed(values));
  const values = { name: nameOf(key), stated: quoted(stated), expected: quoted(expected) };
  throw mismatch(
    phrase("The receipt gives %(name)s as %(stated)s, but the rules give %(expected)s.", values),
  );
}

const readPairs = (receipt) => readItems(receipt, "cards", asText, MAX_SEATS);
const readBoard = (receipt) => readItems(receipt, "board", asText, BOARD_CARDS);
const inOrderOfDealing = (receipt) => [
  ...readPairs(receipt).flatMap(splitPair),
  ...readBoard(receipt),
];

function readAnswers(receipt) {
  return (receipt.answer ?? null) === null ? [] : [readWord(receipt, "answer")];
}

function parsed(text) {
  try {
    return text.length <= MAX_PLAN_LENGTH ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

/** The plan's ranges, once it is known to be a plan for this table. */
function readRanges(receipt) {
  const plan = parsed(readText(receipt, "plan"));
  const planned = ifReadable(() => readSeating(asObject(plan, "plan")));
  const ranges = ifReadable(() => asObject(plan?.ranges, "ranges"));
  if (!planned || !ranges || Object.values(ranges).some((each) => typeof each !== "string")) {
    throw mismatch(phrase("The plan is not one that the rules allow."));
  }
  if (sameValue(planned, readSeating(receipt)) && sameValue(plan.spot, receipt.spot)) return ranges;
  throw mismatch(phrase("The hand was not dealt at the table that the plan describes."));
}

function playPlan(seating, ranges, { pairs, rolls }, [answer]) {
  return betRound(seating, (decision) => {
    const { seat } = decision;
    if (seat !== seating.hero) return rolls[seat] < weightIn(ranges, decision, pairs[seat]);
    return answer === undefined ? null : answer !== "fold";
  });
}

function checkAnswer(receipt, asked) {
  const [answer] = readAnswers(receipt);
  const isAsked = asked && !isVoid(receipt);
  const allowed = isAsked ? ["fold", asked.after.length ? "call" : "shove"] : [undefined];
  if (allowed.includes(answer) && (asked || !isVoid(receipt))) return;
  throw mismatch(phrase("The answer is not one that you could have given in this hand."));
}

function checkOpponents(receipt, betting, isAmong) {
  const [stated, planned] = [wholeNumbers(receipt, "all_in"), allInSeats(betting)];
  for (const [seat, position] of positionsOf(betting.bets.length).entries()) {
    if (!isAmong(seat) || stated.includes(seat) === planned.includes(seat)) continue;
    throw mismatch(phrase("%(position)s did not act as the plan said.", { position }));
  }
}

function checkDraws(receipt, draw) {
  const [seating, pairs, board] = [readSeating(receipt), readPairs(receipt), readBoard(receipt)];
  const cards = dealCards(draw, seating.stacks.length);
  expect("cards", pairs, cards.pairs);
  expect("board", board, cards.board);
  const ranges = readRanges(receipt);
  // In order of action, or an opponent who strays would make the player's answer look wrong.
  const unanswered = playPlan(seating, ranges, cards, []);
  checkOpponents(receipt, unanswered, (seat) => seat < seating.hero);
  checkAnswer(receipt, unanswered.waitsFor);
  const betting = playPlan(seating, ranges, cards, readAnswers(receipt));
  checkOpponents(receipt, betting, (seat) => seat > seating.hero);
  expect("all_in", wholeNumbers(receipt, "all_in"), allInSeats(betting));
}

/** From the receipt's own cards and actions, which checkDraws holds to the deal. */
function showdownOf(receipt) {
  const [seating, pairs, board] = [readSeating(receipt), readPairs(receipt), readBoard(receipt)];
  const cards = inOrderOfDealing(receipt);
  const isWhole = pairs.length === seating.stacks.length && board.length === BOARD_CARDS;
  if (!isWhole || DECK.filter((card) => cards.includes(card)).length !== cards.length) {
    throw unreadable(phrase("The pots cannot be checked, because these cards are not a deal."));
  }
  const allIn = wholeNumbers(receipt, "all_in");
  const betting = betRound(seating, ({ seat }) => allIn.includes(seat));
  return { betting, ...showdown(betting, pairs, board) };
}

/** The seating that a hand leaves for the next. */
function leftBy(receipt) {
  const [before, stacks] = [readSeating(receipt), wholeNumbers(receipt, "stacks")];
  const bounties = isVoid(receipt)
    ? before.bounties
    : bountiesAfter(before.bounties, showdownOf(receipt));
  const order = nextOrder(stacks.slice(0, before.stacks.length));
  return {
    hand_number: before.hand_number + 1,
    players: order.map((seat) => before.players[seat]),
    hero: order.indexOf(before.hero),
    stacks: order.map((seat) => stacks[seat]),
    bounties: order.map((seat) => bounties[seat]),
    payouts: before.payouts,
  };
}

/** The first { shown, expected, reason } in which a hand's seating does not follow from the last. */
export function findBreak(earlier, seating) {
  const isSameTable = earlier && seating.table === readWord(earlier, "table");
  const left = Object.entries(isSameTable ? leftBy(earlier) : { hand_number: 1 });
  const [key, value] = left.find(([each, wanted]) => !sameValue(seating[each], wanted)) ?? [];
  if (!key) return null;
  const [shown, expected] = [listed(seating[key]), listed(value)];
  const reason = phrase(
    "This hand starts with %(name)s as %(shown)s, but the last one left %(expected)s.",
    { name: nameOf(key), shown, expected },
  );
  return { shown: `${key} ${shown}`, expected, reason };
}

function checkSequel(earlier, later) {
  const found = findBreak(earlier, readSeating(later));
  if (found) throw mismatch(found.reason);
}

/** `source` is a receipt, or the house's account of a hand that is still open. */
export function claimsIn(source, planHash) {
  const [seating, pairs] = [readSeating(source), readPairs(source)];
  const posted = allInSeats(betRound(seating, () => null));
  const isBefore = (seat) => seat < seating.hero || posted.includes(seat);
  const before = listed(wholeNumbers(source, "all_in").filter(isBefore));
  return {
    bet: termsOf(seating, planHash),
    moves: readAnswers(source),
    shown: { "your cards": pairs[seating.hero] ?? "", "all in before you": before },
  };
}

/** Even a salt that was refused has been seen, so the plan must not change after it. */
export function otherPlanIn(sent, { table, plan }) {
  return sent.find((bet) => bet.table === table && bet.plan !== plan);
}

function checkBets(sent, claimed) {
  if (!otherPlanIn(sent, claimed)) return;
  throw mismatch(CHANGED_PLAN);
}

/** Beside each opponent's roll, the weight that it had to be under. */
function steps(receipt, draw) {
  const seating = readSeating(receipt);
  const [cards, positions] = [
    dealCards(draw, seating.stacks.length),
    positionsOf(seating.stacks.length),
  ];
  const ranges = readRanges(receipt);
  for (const decision of playPlan(seating, ranges, cards, readAnswers(receipt)).decisions) {
    const { seat } = decision;
    if (seat === seating.hero) continue;
    const [roll, weight] = [cards.rolls[seat], weightIn(ranges, decision, cards.pairs[seat])];
    const name = `${positions[seat]} ${classOf(cards.pairs[seat])}`;
    cards.steps.at(seat - positions.length).result =
      `${name} ${roll < weight ? "<" : "≥"} ${weight}`;
  }
  return cards.steps;
}

function payoutWorking(receipt) {
  const hash = phrase("The plan’s SHA-256 is %(hash)s.", { hash: planHashOf(receipt) });
  if (isVoid(receipt)) return [hash];
  const positions = positionsOf(readPairs(receipt).length);
  const named = (seats) => listed(seats.map((seat) => positions[seat]));
  const pots = showdownOf(receipt).pots.map(({ amount, players, winners }) =>
    phrase("A pot of %(amount)s chips, open to %(players)s, goes to %(winners)s.", {
      amount,
      players: named(players),
      winners: named(winners),
    }),
  );
  return [...pots, hash];
}

const planHashOf = (receipt) => hashText(readText(receipt, "plan"));

export const endgame = {
  name: phrase("Endgame"),
  drawsTitle: phrase("The cards are the ones drawn, and every opponent kept to the plan"),
  drawsNote: phrase(
    "The cards come first, and then a number for each seat. An opponent goes all in if theirs is under the plan’s weight for their hand. This does not prove that the plan is good play, or the grade.",
  ),
  witnessed: phrase("Dealt as promised. The opponents chose without seeing your cards."),
  essentials: (receipt) => ({
    seating: readSeating(receipt),
    plan: planHashOf(receipt),
    cards: readPairs(receipt),
    board: readBoard(receipt),
    all_in: wholeNumbers(receipt, "all_in"),
    answer: readAnswers(receipt).join(""),
    stacks: wholeNumbers(receipt, "stacks"),
  }),
  // The deck's order is the same for any table, and a full one uses this much of it.
  outcome: (draw) => drawDeck(draw, 2 * MAX_SEATS + BOARD_CARDS),
  claims: (receipt) => claimsIn(receipt, planHashOf(receipt)),
  placeInSeries: (receipt) => [readWord(receipt, "table"), readInteger(receipt, "hand_number")],
  steps,
  checkDraws,
  checkSequel,
  checkBets,
  payoutWorking,

  checkPayout(receipt) {
    const { stacks } = isVoid(receipt) ? readSeating(receipt) : showdownOf(receipt);
    expect("stacks", wholeNumbers(receipt, "stacks"), stacks);
  },

  agreements(receipt, draw) {
    const stated = inOrderOfDealing(receipt);
    return drawDeck(draw, stated.length).map(({ cursor, options, result }) => ({
      options,
      agrees: stated[cursor] === result,
    }));
  },
};

GAMES.endgame = endgame;
