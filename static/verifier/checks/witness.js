// The fifth check: a receipt against what a browser wrote down before it sent anything.
//
// A record is { game, anchor, round, head, bets, moves, shown, misled }.
// - `bets`, and each entry of `moves`, list every attempt as { sent, fate }.
// - `shown` has every value that the house stated for each thing on the receipt.
// - `misled` is the first { shown, expected } where the house broke the rules, if it ever did,
//   with the `reason` in words.

import { excerpt, phrase } from "../../site/text.js";
import { nameOf, valueFor } from "../names.js";
import { readHash, readInteger, readText, readWord } from "../reading/fields.js";
import { doubtfulSalt, isSaltInDoubt, readGame } from "../receipts.js";
import { attempt, MATCH, mismatch } from "../verdicts.js";

export const ACCEPTED = "accepted";
// The board had moved on, perhaps by an earlier try of this very action.
export const STALE = "stale";
export const REFUSED = "refused";
// A time-out or an error. Like a fate of null, it leaves open whether the action was played.
export const LOST = "lost";

function accepted(attempts) {
  return (attempts ?? []).filter(({ fate }) => fate === ACCEPTED).map(({ sent }) => sent);
}

export const acceptedBet = (record) => accepted(record.bets)[0];

/** The house cannot claim an attempt that it refused. */
function playable(attempts) {
  return (attempts ?? []).filter(({ fate }) => fate !== REFUSED).map(({ sent }) => sent);
}

export function isSameBet(sent, claimed) {
  return Object.keys(claimed).every((key) => sent[key] === claimed[key]);
}

export function sentBet(record, claimed) {
  return playable(record.bets).some((sent) => isSameBet(sent, claimed));
}

export function sentMove(record, step, move) {
  return playable(record.moves[step]).includes(move);
}

/** What the receipt says that the player sent and saw, in the form of a record. */
export function claimsOf(receipt) {
  const { bet, moves, shown } = readGame(receipt).claims(receipt);
  const sent = { salt: readText(receipt, "salt"), ...bet };
  const named = Object.fromEntries(moves.map((move, step) => [`move ${step + 1}`, move]));
  return { bet: sent, moves, shown: { ...sent, ...named, ...shown } };
}

function expectSent(key, recorded, claimed) {
  if (recorded === claimed) return;
  const name = nameOf(key);
  if (/^[0-9a-f]{32,}$/.test(recorded) && key !== "salt") {
    throw mismatch(phrase("The receipt does not have %(name)s that the browser noted.", { name }));
  }
  const values = { name, recorded: valueFor(key, recorded), claimed: valueFor(key, claimed) };
  throw mismatch(
    phrase(
      "The browser noted %(name)s as “%(recorded)s”, but the receipt says “%(claimed)s”.",
      values,
    ),
  );
}

function checkPlace(receipt, record) {
  expectSent("game", record.game, readWord(receipt, "game"));
  expectSent("round", record.round, readInteger(receipt, "round"));
  expectSent("anchor", record.anchor, readHash(receipt, "anchor"));
  expectSent("head", record.head, readHash(receipt, "head"));
}

function checkAccepted(record, { bet, moves }) {
  for (const sent of accepted(record.bets)) {
    for (const key of Object.keys(bet)) expectSent(key, sent[key], bet[key]);
  }
  for (const [step, attempts] of record.moves.entries()) {
    for (const sent of accepted(attempts)) expectSent(`move ${step + 1}`, sent, moves[step]);
  }
}

function checkShown(record, claimed) {
  for (const [key, values] of Object.entries(record.shown)) {
    const stated = Object.hasOwn(claimed, key) ? claimed[key] : undefined;
    for (const shown of values) expectSent(key, shown, stated);
  }
}

export function checkNotMisled({ misled }) {
  if (!misled) return;
  if (misled.reason) throw mismatch(misled.reason);
  const values = { shown: excerpt(misled.shown), expected: excerpt(misled.expected) };
  throw mismatch(phrase("The board showed %(shown)s where the rules give %(expected)s.", values));
}

/** Throws at a contradiction. Otherwise says whether the browser sent every action of the round. */
function compare(receipt, record) {
  checkPlace(receipt, record);
  const claims = claimsOf(receipt);
  const isOtherSalt = accepted(record.bets).some(({ salt }) => salt !== claims.bet.salt);
  if (isOtherSalt && isSaltInDoubt(receipt)) throw doubtfulSalt(receipt);
  const tried = record.bets.map(({ sent }) => sent);
  readGame(receipt).checkBets?.(tried, claims.bet);
  checkAccepted(record, claims);
  checkShown(record, claims.shown);
  checkNotMisled(record);
  return (
    sentBet(record, claims.bet) && claims.moves.every((move, step) => sentMove(record, step, move))
  );
}

/** A list of the one check. It is empty where any of the round may have been played elsewhere. */
export function checkWitness(receipt, record) {
  if (!record) return [];
  let isOwn = false;
  const check = attempt("witness", () => {
    isOwn = compare(receipt, record);
  });
  return check.status === MATCH && !isOwn ? [] : [check];
}
