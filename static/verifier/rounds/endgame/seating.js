// Reads the table that a hand was dealt at: from its receipt, its plan or the board.

import { phrase } from "../../../site/text.js";
import {
  asInteger,
  isObject,
  present,
  readInteger,
  readItems,
  readWord,
} from "../../reading/fields.js";
import { mismatch, unreadable } from "../../verdicts.js";

export const MAX_SEATS = 10;
const MAX_AMOUNT = 10 ** 9;

export function asObject(value, key) {
  if (isObject(value)) return value;
  throw unreadable(phrase("“%(key)s” must be an object with keys and values.", { key }));
}

function asCents(value, key) {
  if (typeof value === "number" && value >= 0 && value <= MAX_AMOUNT) {
    return Math.floor(100 * value + 0.5);
  }
  throw unreadable(phrase("“%(key)s” must be a number from 0 to a billion.", { key }));
}

export const wholeNumbers = (source, key) => readItems(source, key, asInteger, MAX_SEATS);
export const listed = (value) => [value].flat().join(", ");

function isPlayable({ hand_number, players, hero, stacks, blinds, ante }) {
  const count = stacks.length;
  return (
    count >= 2 &&
    players.length === count &&
    new Set(players).size === count &&
    hero >= 0 &&
    hero < count &&
    blinds.length === 2 &&
    blinds[0] < blinds[1] &&
    [...stacks, ...blinds, hand_number].every((each) => each >= 1 && each <= MAX_AMOUNT) &&
    ante >= 0 &&
    ante <= MAX_AMOUNT
  );
}

/** Its keys are those that a browser's record uses. Bounties and payouts are in cents. */
export function readSeating(source) {
  const spot = asObject(present(source, "spot"), "spot");
  const seats = readItems(spot, "seats", asObject, MAX_SEATS);
  const { ante = 0 } = spot;
  const seating = {
    table: readWord(source, "table"),
    hand_number: readInteger(source, "hand_number"),
    players: wholeNumbers(source, "players"),
    hero: readInteger(source, "hero"),
    stacks: seats.map((seat) => readInteger(seat, "stack")),
    bounties: seats.map(({ bounty = 0 }) => asCents(bounty, "bounty")),
    blinds: wholeNumbers(spot, "blinds"),
    ante: asInteger(ante, "ante"),
    payouts: readItems(spot, "payouts", asCents, MAX_SEATS),
  };
  if (isPlayable(seating)) return seating;
  throw mismatch(phrase("No hand can be dealt with these players, stacks and blinds."));
}

/** What the player agrees to by sending a salt: this table, and the plan with this hash. */
export function termsOf(seating, planHash) {
  const entries = Object.entries(seating).map(([key, value]) => [key, listed(value)]);
  return { ...Object.fromEntries(entries), plan: planHash };
}
