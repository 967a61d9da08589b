// Where two receipts for one round part ways.

import { excerpt, phrase } from "../../site/text.js";
import { decimalText } from "../fair.js";
import { isVoid, readDecimal, readHash, readText, readWord, sameValue } from "../reading/fields.js";
import { isSaltInDoubt, readGame } from "../receipts.js";
import { ifReadable } from "../verdicts.js";

// The longest salt, so that two values never look alike for being cut short.
const SHOWN_LENGTH = 128;
const DEEPEST = 20;

const readAmount = (receipt, key) => decimalText(readDecimal(receipt, key));
const READERS = {
  game: readWord,
  head: readHash,
  link: readHash,
  salt: (receipt, key) => (isSaltInDoubt(receipt) ? undefined : readText(receipt, key)),
  void: isVoid,
  multiplier: readAmount,
  payout: readAmount,
};

/** Each value that can be read, in one standard form. The receipt's checks report the rest. */
function essentials(receipt) {
  const shared = Object.entries(READERS).map(([key, read]) => [
    key,
    ifReadable(() => read(receipt, key)),
  ]);
  const own = ifReadable(() => readGame(receipt).essentials(receipt)) ?? {};
  return new Map([...shared, ...Object.entries(own)].filter(([, value]) => value !== undefined));
}

function parts(value) {
  if (Array.isArray(value)) return new Map(value.map((item, index) => [`${index + 1}`, item]));
  return new Map(value && typeof value === "object" ? Object.entries(value) : []);
}

/** The first part of two lists or objects that differs, and a name for it such as "balls 3". */
function narrowed(key, one, other, depth = DEEPEST) {
  const [ones, others] = [parts(one), parts(other)];
  const differs = (part) => !sameValue(ones.get(part), others.get(part));
  const part = [...ones.keys(), ...others.keys()].find(differs);
  if (part === undefined || !depth) {
    return { key: excerpt(key), one: shown(one), other: shown(other) };
  }
  return narrowed(`${key} ${part}`, ones.get(part), others.get(part), depth - 1);
}

function shown(value) {
  if (value === undefined || value === null) return "–";
  return typeof value === "object" ? "…" : excerpt(value, SHOWN_LENGTH);
}

export function differences(earlier, later) {
  const others = essentials(later);
  return [...essentials(earlier)]
    .filter(([key, value]) => others.has(key) && !sameValue(value, others.get(key)))
    .map(([key, value]) =>
      phrase(
        "There are two different receipts for this round: %(key)s is “%(other)s” in this one and “%(one)s” in the other.",
        narrowed(key, value, others.get(key)),
      ),
    );
}
