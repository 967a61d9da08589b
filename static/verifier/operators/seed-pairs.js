// Every outcome of one seed pair over a range of nonces, to lay beside a betting history.

import { phrase } from "../../site/text.js";
import { unreadable } from "../verdicts.js";
import { bounded, MAX_NONCE, USUAL_CARDS } from "./inputs.js";

const MAX_NONCES = 10_000;
const MAX_LISTED_CARDS = 100;

/** A row for each nonce: the nonce, and then its balls or cards. */
export function listOutcomes(scheme, given, progress) {
  const inputs = { count: USUAL_CARDS, ...given };
  const cards = bounded(inputs, "count", MAX_NONCE);
  if (cards < 1 || cards > MAX_LISTED_CARDS) {
    throw unreadable(phrase("A list has 1 to 100 cards for each nonce."));
  }
  const [first, last] = ["first", "last"].map((key) => bounded(inputs, key, MAX_NONCE));
  const length = last - first + 1;
  if (length < 1 || length > MAX_NONCES) {
    throw unreadable(phrase("A list runs upward, over at most 10,000 nonces."));
  }
  progress.start(length);
  return Array.from({ length }, (_, index) => {
    progress.advance(1);
    return [first + index, ...scheme.deal({ ...inputs, nonce: first + index })];
  });
}

export function outcomesAsCsv(rows, isKeno) {
  const items = rows[0].slice(1).map((_, index) => `${isKeno ? "ball" : "card"} ${index + 1}`);
  return [["nonce", ...items], ...rows].map((row) => `${row.join(",")}\n`).join("");
}
