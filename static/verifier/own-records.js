// Records that this browser wrote itself, as against those in a file. checks/witness.js has their form.

import { checkWitness, claimsOf } from "./checks/witness.js";
import { ifReadable, MISMATCH } from "./verdicts.js";

export function attemptsOf({ bets, moves }) {
  return [...bets, ...moves.flat().filter(Boolean)];
}

function mergedAttempts(ours, theirs) {
  const byId = new Map();
  for (const each of [...(ours ?? []), ...(theirs ?? [])]) {
    if (!byId.get(each.id)?.fate) byId.set(each.id, each);
  }
  return [...byId.values()];
}

export function mergedShown(ours, theirs) {
  const joined = ([key, values]) => [key, [...new Set([...(ours[key] ?? []), ...values])]];
  return { ...ours, ...Object.fromEntries(Object.entries(theirs).map(joined)) };
}

/** Two tabs' records of one round, with every attempt and everything that either was shown. */
export function merged(record, other) {
  if (!other) return record;
  const length = Math.max(record.moves.length, other.moves.length);
  const misled = record.misled ?? other.misled;
  return {
    ...record,
    ...(misled && { misled }),
    shown: mergedShown(record.shown, other.shown),
    bets: mergedAttempts(record.bets, other.bets),
    moves: Array.from({ length }, (_, step) =>
      mergedAttempts(record.moves[step], other.moves[step]),
    ),
  };
}

const contradicts = (receipt, record) => checkWitness(receipt, record)[0]?.status === MISMATCH;

/**
 * A restored backup voids a round that was open when the backup was made. Its receipt stops short
 * of the moves that came later, and contradicts nothing before them.
 */
export function wasUndone(receipt, record) {
  const claims = receipt?.void === true && record && ifReadable(() => claimsOf(receipt));
  if (!claims || !contradicts(receipt, record)) return false;
  const isEarlier = ([key]) => key !== "payout" && Object.hasOwn(claims.shown, key);
  const shown = Object.fromEntries(Object.entries(record.shown).filter(isEarlier));
  const moves = record.moves.slice(0, claims.moves.length);
  return !contradicts(receipt, { ...record, moves, shown });
}

export function checkOwnRecord(receipt, record) {
  return wasUndone(receipt, record) ? [] : checkWitness(receipt, record);
}
