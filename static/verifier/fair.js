// The chain, the draws and the money, written apart from the server's Python.

import { hmac, sha256 } from "../vendor/noble-hashes.js";

export const CHAIN_LENGTH = 1000;
export const MAX_STAKE = 100_000n;
export const MAX_PAYOUT = 100_000_000n;

const encoder = new TextEncoder();
const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const HEX_DIGITS = encoder.encode("0123456789abcdef");

export function utf8(text) {
  return encoder.encode(text);
}

export function toHex(bytes) {
  let text = "";
  for (const byte of bytes) text += HEX_PAIRS[byte];
  return text;
}

export function fromHex(text) {
  return Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
}

export function hashText(text) {
  return toHex(sha256(utf8(text)));
}

export function keyedHash(key, message) {
  return hmac(sha256, key, message);
}

const spelled = new Uint8Array(64);

/** One step along a chain: SHA-256 of a digest's hex text, without making a string of it. */
export function hashAsText(digest) {
  for (let index = 0; index < 32; index++) {
    spelled[2 * index] = HEX_DIGITS[digest[index] >> 4];
    spelled[2 * index + 1] = HEX_DIGITS[digest[index] & 15];
  }
  return sha256(spelled);
}

export function hashAsBytes(digest) {
  return sha256(digest);
}

export function walk(link, steps) {
  let digest = fromHex(link);
  for (let step = 0; step < steps; step++) digest = hashAsText(digest);
  return toHex(digest);
}

export function wordAt(bytes, index) {
  const at = 4 * index;
  return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
}

/** A round's draws: `draw(cursor, options)` gives the index, and the steps that led to it. */
export function drawsFor(link, salt, round) {
  const key = utf8(link);
  return (cursor, options) => {
    const digest = keyedHash(key, utf8(`${salt}-${round}-${cursor}`));
    const fraction = wordAt(digest, 0) / 2 ** 32 + wordAt(digest, 1) / 2 ** 64;
    const index = Math.min(Math.floor(fraction * options), options - 1);
    return { cursor, options, digest, fraction, index };
  };
}

/** Cents in, cents out; the multiplier is in hundredths. BigInt division rounds down. */
export function payoutFor(stake, multiplier) {
  const whole = (stake * multiplier) / 100n;
  return whole < MAX_PAYOUT ? whole : MAX_PAYOUT;
}

export function decimalText(units, places = 2) {
  const digits = (units < 0n ? -units : units).toString().padStart(places + 1, "0");
  const sign = units < 0n ? "-" : "";
  return places ? `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}` : sign + digits;
}
