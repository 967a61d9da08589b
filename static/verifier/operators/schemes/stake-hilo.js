import { phrase } from "../../../site/text.js";
import { bounded, MAX_CARDS, stakeWords, take } from "../inputs.js";
import { asCard, CARDS, scheme } from "../scheme.js";

function deal(inputs) {
  const words = take(stakeWords(inputs), bounded(inputs, "count", MAX_CARDS));
  return words.map((word) => CARDS[Math.floor((word / 2 ** 32) * CARDS.length)]);
}

export const stakeHilo = scheme({
  operator: "Stake",
  title: phrase("Hi-Lo"),
  deal,
  readCard: asCard,
});
