// What this browser notes about a round that has not been settled and checked yet.
// verifier/checks/witness.js describes a record. It is written before anything is sent.

import "../verifier/upgrade.js";
import { keysFrom, load, remove, save } from "../site/storage.js";
import { phrase } from "../site/text.js";
import { attemptsOf, merged } from "../verifier/own-records.js";
import { addNotice } from "./notices.js";

const keyOf = ({ game, head }) => `record:${game}:${head}`;
// What this page has written. Another tab may write over it in storage, and a reply's header can
// clear the storage, but neither reaches the page's memory.
const written = new Map();

export function rewriteIfWiped() {
  if (load("kept")) return;
  save("kept", true);
  for (const [key, record] of written) {
    save(key, record);
    const message = phrase(
      "This site’s storage was cleared during play, and with it the record of your earlier rounds. You may have cleared it, but the house can too.",
    );
    addNotice(record, "wiped", message);
  }
}

export function findRecord(place) {
  rewriteIfWiped();
  return load(keyOf(place));
}

/** Those of one game, or of every game. */
export function recordsOf(game) {
  rewriteIfWiped();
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
  const blank = { ...place, seenAt: Date.now(), bets: [], moves: [], shown: {} };
  const own = written.get(keyOf(place));
  const record = merged(findRecord(place) ?? own ?? blank, own);
  change(record);
  written.set(keyOf(place), record);
  save(keyOf(place), record);
  return record;
}

/** `find` may give a way in which the house has broken the rules. The first is the one that is kept. */
export function noteFault(place, find) {
  return updateRecord(place, (record) => {
    const fault = find(record);
    if (fault) record.misled ??= fault;
  });
}

/** Note a bet (with no step) or a move. Returns a function that adds what became of it. */
export function recordAttempt(place, step, details) {
  const attempt = { id: `${Date.now()}-${Math.random()}`, at: Date.now(), fate: null, ...details };
  updateRecord(place, (record) => {
    if (step !== null) record.moves[step] ??= [];
    (step === null ? record.bets : record.moves[step]).push(attempt);
  });
  return (outcome) => {
    updateRecord(place, (record) => {
      Object.assign(attemptsOf(record).find(({ id }) => id === attempt.id) ?? {}, outcome);
    });
  };
}
