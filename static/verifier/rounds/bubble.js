import { excerpt, phrase } from "../../site/text.js";
import { NAMES, WORDS } from "../names.js";
import {
  isObject,
  isVoid,
  present,
  readInteger,
  readItems,
  readText,
  readWord,
  sameValue,
} from "../reading/fields.js";
import { mismatch, unreadable } from "../verdicts.js";
import { GAMES } from "./known.js";

// By format.
const ANSWERS = { 1: ["fold", "call", "shove"], 2: ["raise"] };
const MAX_DRAWS = 2000;
const MAX_OPTIONS = 2 ** 32;
const SUITS = [..."cdhs"];
const HAND = /^[2-9TJQKA]{2}[so]?$/;

Object.assign(NAMES, { stack: phrase("the stack of seat %(number)s") });
Object.assign(WORDS, { raise: phrase("Raise") });

function asDraw(value) {
  if (!isObject(value))
    throw unreadable(phrase("Each of “draws” needs “for”, “options” and “chose”."));
  const label = readText(value, "for");
  const options = present(value, "options");
  if (Array.isArray(options))
    return { label, options, size: options.length, chose: present(value, "chose") };
  return {
    label,
    options: null,
    size: readInteger(value, "options"),
    chose: readInteger(value, "chose"),
  };
}

function readDraws(receipt) {
  const stated = readItems(receipt, "draws", asDraw, MAX_DRAWS);
  if (!stated.length || stated.some(({ size }) => size < 1 || size > MAX_OPTIONS)) {
    throw mismatch(
      phrase("A question needs at least one draw, and each draw at least one option."),
    );
  }
  return stated;
}

function readSpot(receipt) {
  const spot = present(receipt, "spot");
  if (!isObject(spot)) throw unreadable(phrase("“spot” must be an object with keys and values."));
  return spot;
}

function readAnswers(receipt) {
  return (receipt.answer ?? null) === null ? [] : [readWord(receipt, "answer")];
}

function stackOf(seat) {
  return typeof seat?.stack === "number" ? String(seat.stack) : "–";
}

function redraw(stated, draw) {
  return stated.map(({ label, options, size }, cursor) => {
    const step = draw(cursor, size);
    step.drawn = options ? options[step.index] : step.index;
    step.result = `${excerpt(label)}: ${excerpt(JSON.stringify(step.drawn))}`;
    return step;
  });
}

/** A class's holdings are ordered by the first card's suit, and then by the second's. */
function cardsOf(hand, index) {
  if (typeof hand !== "string" || !HAND.test(hand) || !Number.isInteger(index)) return [];
  const [high, low, kind] = hand;
  const fits = (first, second) =>
    kind === "s" ? first === second : kind ? first !== second : first < second;
  const holdings = SUITS.flatMap((first) =>
    SUITS.filter((second) => fits(first, second)).map((second) => [high + first, low + second]),
  );
  return holdings[index] ?? [];
}

export const bubble = {
  name: phrase("Bubble"),
  formats: Object.keys(ANSWERS).map(Number),
  drawsTitle: phrase("The draws follow from the revealed hash and the salt"),
  drawsNote: phrase(
    "This proves which option each draw took. It does not prove that the options were fair, or the grade.",
  ),
  essentials: (receipt) => ({
    draws: readDraws(receipt).map(({ label, options, size, chose }) => ({
      for: label,
      options: options ?? size,
      chose,
    })),
    spot: readSpot(receipt),
    answer: readAnswers(receipt).join(""),
  }),
  // A list may repeat an option, and agreeing with it may then be easy, so only counts tell.
  agreements: (receipt, draw) =>
    readDraws(receipt).flatMap(({ options, size, chose }, cursor) =>
      options ? [] : [{ options: size, agrees: draw(cursor, size).index === chose }],
    ),
  // Which option a draw picks depends on how many there were, and only the receipt says.
  outcome: () => [],
  steps: (receipt, draw) => redraw(readDraws(receipt), draw),

  checkDraws(receipt, draw) {
    const stated = readDraws(receipt);
    for (const { cursor, drawn } of redraw(stated, draw)) {
      const { chose } = stated[cursor];
      if (sameValue(drawn, chose)) continue;
      throw mismatch(
        phrase("Draw %(place)s is %(stated)s on the receipt, but gives %(drawn)s.", {
          place: cursor + 1,
          stated: excerpt(JSON.stringify(chose)),
          drawn: excerpt(JSON.stringify(drawn)),
        }),
      );
    }
    const spot = readSpot(receipt);
    const isOtherHand = ({ label, options, chose }) =>
      label === "hand" && options && !sameValue(chose, present(spot, "hand"));
    if (stated.some(isOtherHand))
      throw mismatch(phrase("The hand in the spot is not the hand that was drawn."));
    const answers = ANSWERS[readInteger(receipt, "format")];
    if (!isVoid(receipt) && !answers.includes(readWord(receipt, "answer"))) {
      throw mismatch(phrase("An answer is fold, call or shove in format 1, and raise in format 2."));
    }
  },

  claims(receipt) {
    const chosen = Object.fromEntries(readDraws(receipt).map(({ label, chose }) => [label, chose]));
    const cards = cardsOf(chosen.hand, chosen.suits);
    const { seats } = readSpot(receipt);
    const stacks = Array.isArray(seats)
      ? seats.map((seat, index) => [`stack ${index + 1}`, stackOf(seat)])
      : [];
    return {
      bet: {},
      moves: readAnswers(receipt),
      shown: Object.fromEntries([
        ...cards.map((card, index) => [`card ${index + 1}`, card]),
        ...stacks,
      ]),
    };
  },
};

GAMES.bubble = bubble;
