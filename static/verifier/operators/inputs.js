// The seeds and numbers that other operators deal from.

import { phrase } from "../../site/text.js";
import { keyedHash, utf8, wordAt } from "../fair.js";
import { isObject, present, readInteger, readText } from "../reading/fields.js";
import { unreadable } from "../verdicts.js";

export const MAX_CARDS = 1000;
export const USUAL_CARDS = 20;
export const MAX_NONCE = 10 ** 15 - 1;

export function isGiven(value) {
  return value !== undefined && value !== null;
}

export function readInputs(claim) {
  const inputs = present(claim, "inputs");
  if (!isObject(inputs)) {
    throw unreadable(phrase("“inputs” must be an object with keys and values."));
  }
  return { count: Array.isArray(claim.expected) ? claim.expected.length : USUAL_CARDS, ...inputs };
}

export function bounded(inputs, key, most) {
  const value = readInteger(inputs, key);
  if (value >= 0 && value <= most) return value;
  throw unreadable(phrase("“%(key)s” must be from 0 to %(most)s.", { key, most }));
}

export function seed(inputs, key = "server_seed") {
  const text = readText(inputs, key);
  if (text.length > 2000 || [...text].length > 1000 || /\p{Cs}/u.test(text)) {
    throw unreadable(phrase("“%(key)s” must be text of at most 1,000 characters.", { key }));
  }
  return text;
}

export function seedBytes(inputs, key = "server_seed") {
  return utf8(seed(inputs, key));
}

export function betMessage(inputs) {
  return `${seed(inputs, "client_seed")}:${bounded(inputs, "nonce", MAX_NONCE)}`;
}

/** The eight 32-bit words of HMAC-SHA256 of `client:nonce:0`, then of `client:nonce:1`… */
export function* blocksOfWords(key, inputs) {
  const message = betMessage(inputs);
  for (let block = 0; ; block++) {
    const digest = keyedHash(key, utf8(`${message}:${block}`));
    yield Array.from({ length: 8 }, (_, index) => wordAt(digest, index));
  }
}

export function* stakeWords(inputs) {
  for (const block of blocksOfWords(seedBytes(inputs), inputs)) yield* block;
}

export function take(stream, count) {
  return Array.from({ length: count }, () => stream.next().value);
}
