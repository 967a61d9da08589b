// What this browser notes about a round that has not been settled and checked yet.
// witness.js describes a record. It is written before anything is sent.

import { keysFrom, load, remove, save } from "../site/storage.js";

const keyOf = ({ game, head }) => `record:${game}:${head}`;

export function findRecord(place) {
  return load(keyOf(place));
}

export function recordsOf(game) {
  return keysFrom(`record:${game}:`).map(load).filter(Boolean);
}

export function dropRecord(place) {
  remove(keyOf(place));
}

/** The anchor and round first seen with a commitment are the ones that count. */
export function updateRecord(place, change = () => {}) {
  const record = findRecord(place) ?? { ...place, bets: [], moves: [], shown: {} };
  change(record);
  save(keyOf(place), record);
  return record;
}

export function addShown(record, shown) {
  for (const [key, value] of shown) {
    record.shown[key] = [...new Set([...(record.shown[key] ?? []), value])];
  }
}

/** Note a bet (with no step) or a move. Returns a function that notes what became of it. */
export function recordAttempt(place, step, sent) {
  const attemptsIn = (record) => (step === null ? record.bets : (record.moves[step] ??= []));
  const id = `${Date.now()}-${Math.random()}`;
  updateRecord(place, (record) => attemptsIn(record).push({ id, sent, fate: null }));
  return (fate) => {
    if (!findRecord(place)) return;
    updateRecord(place, (record) => {
      for (const each of attemptsIn(record)) if (each.id === id) each.fate = fate;
    });
  };
}
