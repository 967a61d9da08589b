// What the player calls the things that a receipt knows by key. Each game adds its own.

import { excerpt, localNumber, phrase } from "../site/text.js";

const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };

export const NAMES = {
  game: phrase("the game"),
  round: phrase("the round’s number"),
  anchor: phrase("the anchor"),
  head: phrase("the commitment"),
  salt: phrase("the salt"),
  stake: phrase("the stake"),
  multiplier: phrase("the multiplier"),
  payout: phrase("the payout"),
  move: phrase("move %(number)s"),
  card: phrase("card %(number)s"),
};

// For a move, an answer or a level.
export const WORDS = { fold: phrase("Fold"), call: phrase("Call"), shove: phrase("Shove") };

/** "card 2" is the name for "card", with that number. */
export function nameOf(key) {
  const [, word, number] = /^(.*?)(?: (\d+))?$/s.exec(key);
  return Object.hasOwn(NAMES, word) ? { ...NAMES[word], values: { number } } : excerpt(key);
}

export const wordFor = (word) => (Object.hasOwn(WORDS, word) ? WORDS[word] : excerpt(word, 80));

/** "Th" is 10♥, and "AhKd" is A♥K♦. */
export function faceOf(cards) {
  const face = (_, rank, suit) => rank.replace("T", "10") + SUITS[suit];
  return excerpt(cards, 80).replace(/([2-9TJQKA])([cdhs])/g, face);
}

export function valueFor(key, value) {
  if (key === "salt" || (value ?? "") === "") return excerpt(value || "–");
  if (/card|board/.test(key)) return faceOf(value);
  return /^-?\d+\.\d+$/.test(value) ? localNumber(value) : wordFor(String(value));
}
