import { excerpt, phrase } from "../../../site/text.js";
import { asWord, present, readItems } from "../../reading/fields.js";
import { mismatch, unreadable } from "../../verdicts.js";
import { ONE, roundDown } from "../amounts.js";
import { bounded, MAX_CARDS, stakeWords, take } from "../inputs.js";
import { asCard, scheme } from "../scheme.js";

const RANKS = ["A", ..."23456789", "10", ..."JQK"];
const DECK = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const DECIMALS = 8;
const MOVES = { hi: "hi", higher: "hi", lo: "lo", lower: "lo", skip: "skip" };

function* stream(inputs) {
  for (const word of stakeWords(inputs)) if (word < 2 ** 32 - 48) yield DECK[word % DECK.length];
}

/** Its records number the cards, and its players see their faces. */
function readCard(value, key) {
  const isFace = typeof value === "string" && !/^-?[0-9]{1,15}$/.test(asWord(value, key));
  return isFace ? asCard(value, key) : DECK[bounded({ [key]: value }, key, DECK.length - 1)];
}

function asMove(value, key) {
  const word = asWord(value, key);
  if (Object.hasOwn(MOVES, word)) return MOVES[word];
  throw unreadable(phrase("“%(value)s” is not hi, lo or skip.", { value: excerpt(word) }));
}

/** A tie wins, except where it would make the call certain. */
function winningRanks(card, move) {
  const at = RANKS.indexOf(card.slice(0, -1));
  const ranks = move === "hi" ? RANKS.slice(at) : RANKS.slice(0, at + 1);
  return ranks.length < RANKS.length ? ranks : ranks.filter((rank) => rank !== RANKS[at]);
}

function replay(inputs, bet) {
  const start = readCard(present(bet, "start_card"), "start_card");
  const moves = readItems(bet, "moves", asMove, MAX_CARDS);
  const cards = [start, ...take(stream(inputs), moves.length)];
  let [above, below] = [99n, 100n];
  for (const [index, move] of moves.entries()) {
    if (move === "skip") continue;
    const [winners, number] = [winningRanks(cards[index], move), index + 1];
    if (!winners.includes(cards[number].slice(0, -1))) {
      if (number === moves.length) return 0n;
      throw mismatch(phrase("Move %(number)s loses, but more follow it.", { number }));
    }
    [above, below] = [above * BigInt(RANKS.length), below * BigInt(winners.length)];
  }
  if (moves.every((move) => move === "skip")) {
    throw unreadable(phrase("The moves hold no hi or lo, so there is no multiplier."));
  }
  return roundDown((ONE * above) / below, DECIMALS);
}

export const housebetsHilo = scheme({
  operator: "Housebets",
  title: phrase("Hi-Lo"),
  deal: (inputs) => take(stream(inputs), bounded(inputs, "count", MAX_CARDS)),
  readCard,
  payoutPlaces: DECIMALS,
  replay,
});
