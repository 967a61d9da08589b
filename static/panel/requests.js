// Builds each request from the browser's own record, and never from the form's fields: a board
// could hide a field, or take the name off one that is on show.

import { load, save } from "../site/storage.js";
import { ACCEPTED, claimsOf, isSameBet, REFUSED, STALE } from "../verifier/checks/witness.js";
import { decimalText, MAX_STAKE } from "../verifier/fair.js";
import { parseCents } from "../verifier/reading/amounts.js";
import { checkSalt } from "../verifier/receipts.js";
import { attempt, MATCH } from "../verifier/verdicts.js";
import { shownBalance, table } from "./reading.js";
import { recordAttempt } from "./records.js";

// Read before any reply can have put another in its place.
const token = document.querySelector("#play > [name=csrfmiddlewaretoken]").value;

/** The stake field as a part of a game's action: what to send, and what the receipt must say. */
export function typedStake() {
  const text = document.getElementById("stake").value;
  const cents = parseCents(text) ?? 0n;
  return { text, sent: decimalText(cents), isValid: cents >= 1n && cents <= MAX_STAKE };
}

export function canAfford({ stake }) {
  return !stake || parseCents(stake) <= (shownBalance() ?? MAX_STAKE);
}

/** Whether a receipt is for the last bet that this browser sent. */
export function wasLastSent({ place, receipt }) {
  return isSameBet(load(`last-bet:${place.game}`) ?? {}, claimsOf(receipt).bet);
}

function noteBet({ place }, { bet, isValid = true }) {
  const salt = document.getElementById("salt").value;
  const sent = { salt, ...bet };
  const isSalt = attempt("salt", () => checkSalt(salt)).status === MATCH;
  const details = { sent, isValid: isValid && isSalt && canAfford(sent) };
  if (details.isValid) save(`last-bet:${place.game}`, sent);
  return { sent, fields: { salt }, settle: recordAttempt(place, null, details) };
}

function noteMove({ place, step }, { move }) {
  const details = { sent: move, isValid: true };
  return { sent: move, fields: { step }, settle: recordAttempt(place, step, details) };
}

/**
 * Write an action down, and make htmx's request say just that. An action is { path, fields }, with
 * a `bet` or a `move` if it plays.
 */
export function prepare(request, standing, action) {
  const note = action.move ? noteMove : action.bet && noteBet;
  const noted = note ? note(standing, action) : { settle: () => {} };
  const { head } = standing.place;
  const fields = { csrfmiddlewaretoken: token, head, ...noted.fields, ...action.fields };
  for (const name of new Set(request.formData.keys())) request.formData.delete(name);
  for (const [name, value] of Object.entries(fields)) {
    for (const each of [value].flat()) request.formData.append(name, each);
  }
  request.path = table().dataset.address + action.path;
  return { ...noted, standing, plays: Boolean(note), askedAt: Date.now() };
}

function hasMovedOn(before, after) {
  if (before.place.head !== after.place.head || before.series !== after.series) return true;
  return after.isOpen && (!before.isOpen || after.step > before.step);
}

/** A status is only the house's word. An action that took the board no further was refused. */
export function fateOf(status, before, after) {
  if (status === 422 || !hasMovedOn(before, after)) return REFUSED;
  return status === 200 ? ACCEPTED : STALE;
}
