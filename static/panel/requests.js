// Builds each request from what the browser has written down, and never from the form's fields.

import { load, save } from "../site/storage.js";
import { ACCEPTED, claimsOf, isSameBet, REFUSED, STALE } from "../verifier/checks/witness.js";
import { decimalText, MAX_STAKE } from "../verifier/fair.js";
import { parseCents } from "../verifier/reading/amounts.js";
import { checkSalt } from "../verifier/receipts.js";
import { attempt, MATCH } from "../verifier/verdicts.js";
import { recordAttempt } from "./records.js";
import { saltField } from "./salt.js";
import { table } from "./standing.js";

export const token = table.querySelector("[name=csrfmiddlewaretoken]").value;

/** The stake field as a part of a game's action: what to send, and what the receipt must say. */
export function typedStake() {
  const text = table.querySelector(".stake input").value;
  const cents = parseCents(text) ?? 0n;
  return { text, sent: decimalText(cents), isValid: cents >= 1n && cents <= MAX_STAKE };
}

const canAfford = ({ stake }, { balance }) => !stake || parseCents(stake) <= balance;

/** Whether a receipt is for the last bet that this browser sent. */
export function wasLastSent({ place, receipt }) {
  return isSameBet(load(`last-bet:${place.game}`) ?? {}, claimsOf(receipt).bet);
}

function noteBet(standing, { bet: terms, isValid = true }) {
  const bet = { salt: saltField.value, ...terms };
  const isSalt = attempt("salt", () => checkSalt(bet.salt)).status === MATCH;
  const details = { sent: bet, isValid: isValid && isSalt && canAfford(bet, standing) };
  if (details.isValid) save(`last-bet:${standing.place.game}`, bet);
  return { bet, fields: { salt: bet.salt }, settle: recordAttempt(standing.place, null, details) };
}

function noteMove({ place, step }, { move }) {
  const settle = recordAttempt(place, step, { sent: move, isValid: true });
  return { move, fields: { step }, settle };
}

/**
 * Write an action down, and make htmx's request say just that. An action is { path, fields }, with
 * a `bet` or a `move` if it plays. Gives a request: that `path`, `bet` or `move`, the standing `before` it,
 * when it was `askedAt`, and a function to `settle` its record with what became of it.
 */
export function prepare(config, before, action) {
  const note = action.move ? noteMove : action.bet && noteBet;
  const noted = note ? note(before, action) : { settle: () => {} };
  const { head } = before.place;
  const fields = { csrfmiddlewaretoken: token, head, ...noted.fields, ...action.fields };
  for (const name of new Set(config.formData.keys())) config.formData.delete(name);
  for (const [name, value] of Object.entries(fields)) {
    for (const each of [value].flat()) config.formData.append(name, each);
  }
  config.path = table.dataset.address + action.path;
  return { ...noted, before, path: action.path, askedAt: Date.now() };
}

function hasMovedOn(before, after) {
  if (before.place.head !== after.place.head) return true;
  return after.isOpen && (!before.isOpen || after.step > before.step);
}

/** A status is only the house's word. An action that took the round no further was refused. */
export function outcomeOf(game, { bet, move, before }, status, after) {
  if (!bet && !move) return { fate: null };
  if (status !== 422 && hasMovedOn(before, after)) {
    return { fate: status === 200 ? ACCEPTED : STALE };
  }
  // The money may have been spent elsewhere, or the terms changed, which is noticed in its own right.
  const isStillValid =
    !bet || (canAfford(bet, after) && isSameBet(bet, game.termsOf?.(after) ?? {}));
  return isStillValid ? { fate: REFUSED } : { fate: REFUSED, isValid: false };
}
