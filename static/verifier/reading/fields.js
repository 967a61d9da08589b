// Reads a receipt's values one at a time, so that each check needs only its own.

import { excerpt, phrase } from "../../site/text.js";
import { mismatch, unreadable } from "../verdicts.js";

/** Stands in for a value that saving the file destroyed. */
export class Damaged {
  constructor(reason) {
    this.reason = reason;
  }
}

/** Text that saving may have changed, as when a spreadsheet leaves "?" for a character. */
export class DoubtfulText extends String {}

/** Such text from a file that is not Unicode, whose encoding is then the likely cause. */
export class LegacyText extends DoubtfulText {}

// Spelled out, because Python and JavaScript differ on what white space is.
const SPACES = " \t\r\n\u00a0\ufeff";

export function trimmed(text) {
  let [start, end] = [0, text.length];
  while (start < end && SPACES.includes(text[start])) start++;
  while (end > start && SPACES.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function present(receipt, key) {
  const value = receipt?.[key];
  if (value === undefined || value === null)
    throw unreadable(phrase("“%(key)s” is missing.", { key }));
  if (value instanceof Damaged) throw unreadable(value.reason);
  return value;
}

export function asText(value, key) {
  if (typeof value === "string" || value instanceof DoubtfulText) return String(value);
  throw unreadable(phrase("“%(key)s” must be text, in quotes.", { key }));
}

export function asWord(value, key) {
  return trimmed(asText(value, key)).toLowerCase();
}

export function asInteger(value, key) {
  if (Number.isInteger(value)) return value;
  if (typeof value === "string" && /^-?[0-9]{1,15}$/.test(trimmed(value))) return Number(value);
  throw unreadable(phrase("“%(key)s” must be a whole number.", { key }));
}

export function readText(receipt, key) {
  return asText(present(receipt, key), key);
}

export function readWord(receipt, key) {
  return asWord(present(receipt, key), key);
}

export function readInteger(receipt, key) {
  return asInteger(present(receipt, key), key);
}

export function readHash(receipt, key) {
  const value = readWord(receipt, key).replace(/^0x/, "");
  if (value.length !== 64) {
    const values = { key, length: value.length };
    throw unreadable(phrase("“%(key)s” has %(length)s characters, and a hash has 64.", values));
  }
  if (/[^0-9a-f]/.test(value)) {
    throw unreadable(phrase("“%(key)s” has characters other than 0 to 9 and a to f.", { key }));
  }
  return value;
}

/** A decimal in a string, as a BigInt count of its last place. */
export function readDecimal(receipt, key, places = 2) {
  const value = trimmed(readText(receipt, key));
  const [, whole, decimals = ""] = /^(-?[0-9]{1,15})(?:\.([0-9]{1,8}))?$/.exec(value) ?? [];
  if (!whole) {
    const values = { key, value: excerpt(value) };
    throw unreadable(phrase("“%(key)s” must be a number like 1.50, not “%(value)s”.", values));
  }
  if (/[1-9]/.test(decimals.slice(places))) {
    throw mismatch(phrase("“%(key)s” has more than %(places)s decimals.", { key, places }));
  }
  return BigInt(whole + decimals.slice(0, places).padEnd(places, "0"));
}

export function readItems(receipt, key, read, most) {
  const value = present(receipt, key);
  if (!Array.isArray(value)) throw unreadable(phrase("“%(key)s” must be a list.", { key }));
  if (value.length > most) {
    const values = { key, count: value.length, most };
    throw mismatch(
      phrase("“%(key)s” has %(count)s entries, and the rules allow %(most)s.", values),
    );
  }
  return value.map((item) => read(item, key));
}

export function isVoid(receipt) {
  const value = receipt.void ?? false;
  if (typeof value !== "boolean") throw unreadable(phrase("“void” must be true or false."));
  return value;
}

export function sameValue(one, other, depth = 20) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  if (!depth || Array.isArray(one) !== Array.isArray(other)) return false;
  if (keys.length !== Object.keys(other).length) return false;
  return keys.every(
    (key) => Object.hasOwn(other, key) && sameValue(one[key], other[key], depth - 1),
  );
}
