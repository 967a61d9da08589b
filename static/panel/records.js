// What this browser notes about a round that has not been settled and checked yet.
// verifier/checks/witness.js describes a record. It is written before anything is sent.

import { keysFrom, load, remove, save } from "../site/storage.js";
import { phrase } from "../site/text.js";
import { addNotice } from "./notices.js";

const keyOf = ({ game, head }) => `record:${game}:${head}`;
// A reply can clear the site's storage with a header, but it cannot reach the page's memory.
const written = new Map();

export function restoreIfWiped() {
  if (load("kept")) return;
  save("kept", true);
  for (const [key, record] of written) {
    save(key, record);
    const message = phrase(
      "This site’s storage was cleared during play, and with it the record of your earlier rounds. Unless you cleared it, the house did.",
    );
    addNotice(record, "wiped", message);
  }
}

export function findRecord(place) {
  restoreIfWiped();
  return load(keyOf(place));
}

/** Those of one game, or of every game. */
export function recordsOf(game) {
  restoreIfWiped();
  return keysFrom(game ? `record:${game}:` : "record:")
    .map(load)
    .filter(Boolean);
}

export function dropRecord(place) {
  written.delete(keyOf(place));
  remove(keyOf(place));
}

/** The anchor and round first seen with a commitment are the ones that count. */
export function updateRecord(place, change = () => {}) {
  const record = findRecord(place) ?? {
    ...place,
    seenAt: Date.now(),
    bets: [],
    moves: [],
    shown: {},
  };
  change(record);
  written.set(keyOf(place), record);
  save(keyOf(place), record);
  return record;
}

export function addShown(record, shown) {
  for (const [key, value] of shown) {
    const earlier = Object.hasOwn(record.shown, key) ? record.shown[key] : [];
    record.shown = { ...record.shown, [key]: [...new Set([...earlier, value])] };
  }
}

export function attemptsOf(record) {
  return [...record.bets, ...record.moves.flat().filter(Boolean)];
}

/** Note a bet (with no step) or a move. Returns a function that adds what became of it. */
export function recordAttempt(place, step, details) {
  const attempt = { id: `${Date.now()}-${Math.random()}`, at: Date.now(), fate: null, ...details };
  updateRecord(place, (record) => {
    if (step !== null) record.moves[step] ??= [];
    (step === null ? record.bets : record.moves[step]).push(attempt);
  });
  return (outcome) => {
    if (!findRecord(place)) return;
    updateRecord(place, (record) => {
      Object.assign(attemptsOf(record).find(({ id }) => id === attempt.id) ?? {}, outcome);
    });
  };
}
