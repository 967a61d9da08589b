// The house knows a result once it has the salt, so it could turn down only the bets that win.
// That cannot be stopped, but once the round's hash is out the player can be told what it cost.

import { phrase } from "../../site/text.js";
import { claimsOf, isSameBet, LOST, REFUSED, sentBet } from "../../verifier/checks/witness.js";
import { drawsFor, hashText } from "../../verifier/fair.js";
import { wordFor } from "../../verifier/names.js";
import { ifReadable } from "../../verifier/verdicts.js";
import { addNotice } from "../notices.js";

const UNKNOWN_COST = phrase("It might have done better than what was played.");
const INNOCENT_CAUSES = {
  [LOST]: phrase("A lost connection looks the same."),
  [REFUSED]: phrase("An update of the site, or a fault in it, looks the same."),
};

const wasNotPlayed = ({ isValid, fate }) => isValid && (fate === REFUSED || fate === LOST);

function whatHappened({ sent, fate, step }, round) {
  const values = { round, move: step === null ? "" : wordFor(sent) };
  if (step === null) {
    return fate === LOST
      ? phrase("Your bet in round %(round)s got no answer.", values)
      : phrase("Your bet in round %(round)s was turned away.", values);
  }
  return fate === LOST
    ? phrase("Your move “%(move)s” in round %(round)s got no answer.", values)
    : phrase("Your move “%(move)s” in round %(round)s was turned away.", values);
}

/** Each valid attempt that is not on the receipt, with its `step`, which is null for a bet. */
function unplayed(record, claims) {
  const bets = record.bets
    .filter(({ sent }) => !claims || !isSameBet(sent, claims.bet))
    .map((each) => ({ ...each, step: null }));
  const moves = record.moves.flatMap((attempts, step) =>
    (attempts ?? [])
      .filter(({ sent }) => sent !== claims?.moves[step])
      .map((each) => ({ ...each, step })),
  );
  return [...bets, ...moves].filter(wasNotPlayed);
}

/**
 * A game's `costOfMissing` is given an attempt, the receipt, and the draws that the attempt would
 * have met. It gives a phrase, null if the attempt cost nothing, or undefined if it cannot tell.
 */
function costOf(game, attempt, { head, round }, receipt, link) {
  if (hashText(String(link)) !== head) return UNKNOWN_COST;
  const draw = drawsFor(link, attempt.sent.salt ?? receipt?.salt, round);
  const cost = ifReadable(() => game.costOfMissing?.({ ...attempt, receipt, draw }));
  return cost === undefined ? UNKNOWN_COST : cost;
}

/** `link` is the round's revealed hash, if it is known. `receipt` is null if there is none. */
export function reportRefusals(game, record, receipt, link) {
  const claims = ifReadable(() => claimsOf(receipt));
  for (const attempt of unplayed(record, claims)) {
    const cost = costOf(game, attempt, record, receipt, link);
    const message = [whatHappened(attempt, record.round), cost, INNOCENT_CAUSES[attempt.fate]];
    const kind = `unplayed ${attempt.step} ${Object.values(attempt.sent)}`;
    if (cost) addNotice(record, kind, message, { isQuiet: attempt.fate === LOST });
  }
  const isPlayed = ({ sent }) => claims && isSameBet(sent, claims.bet);
  if (record.bets.some(isPlayed) && !sentBet(record, claims.bet)) {
    const message = phrase(
      "The house turned down your bet on round %(round)s, and then played it anyway.",
      record,
    );
    addNotice(record, "late", message);
  }
}
