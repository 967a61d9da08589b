// A browser's copy as a file: each receipt with its record. Anyone could have written one, so
// agreeing with it is a check of its own, which never turns a verdict green.

import { phrase } from "../../site/text.js";
import { isObject, present } from "../reading/fields.js";
import { attempt, MATCH, unreadable } from "../verdicts.js";
import { ACCEPTED, checkWitness, LOST, REFUSED, STALE } from "./witness.js";

const FATES = [ACCEPTED, REFUSED, STALE, LOST, null];

const isText = (value) => typeof value === "string";
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const objectOf = (test) => (value) => isObject(value) && Object.values(value).every(test);
const optional = (test) => (value) => (value ?? null) === null || test(value);
const attemptsAt = (test) =>
  listOf((each) => isObject(each) && test(each.sent) && FATES.includes(each.fate ?? null));

/** A board may leave a figure out, or show one where the rules give none. */
function isMisleading({ shown, expected }) {
  return [shown, expected].every(optional(isText)) && [shown, expected].some(isText);
}

const SHAPE = {
  game: isText,
  anchor: isText,
  round: Number.isInteger,
  head: isText,
  bets: attemptsAt((bet) => objectOf(optional(isText))(bet) && isText(bet.salt)),
  moves: listOf(optional(attemptsAt(isText))),
  shown: objectOf(listOf(isText)),
  misled: optional(isMisleading),
};

export function hasRecord(value) {
  return isObject(value) && (value.record ?? null) !== null;
}

export function readRecord(carrier) {
  const record = present(carrier, "record");
  if (!isObject(record)) {
    throw unreadable(phrase("“record” must be an object with keys and values."));
  }
  const key = Object.keys(SHAPE).find((each) => !SHAPE[each](record[each]));
  if (key) throw unreadable(phrase("The record’s “%(key)s” is missing or damaged.", { key }));
  return record;
}

/** A receipt against `carrier`'s record. Empty if part of it may have been played elsewhere. */
export function checkRecord(receipt, carrier) {
  const readable = attempt("record", () => readRecord(carrier));
  if (readable.status !== MATCH) return [readable];
  // A file could give any words as its reason, so only its two values are quoted.
  const { misled } = carrier.record;
  const record = { ...carrier.record, misled: misled && { ...misled, reason: null } };
  return checkWitness(receipt, record).map((check) => ({ ...check, name: "record" }));
}

/** Whatever the house sent in place of a receipt is evidence too, so it is kept beside the place. */
function withRecord({ receipt = null, record }) {
  if (isObject(receipt)) return { ...receipt, record };
  const { game, anchor, round, head } = record;
  return { game, anchor, round, head, receipt, record };
}

/** A round on each line, so that a file that loses its end still gives the rounds before. */
export function copyOf(archive) {
  const lines = archive.map((entry) => JSON.stringify(withRecord(entry)));
  return `[\n${lines.join(",\n")}\n]\n`;
}
