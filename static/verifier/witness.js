// The fifth check: a receipt against what this browser wrote down before it sent anything.
//
// A record is { game, anchor, round, head, bets, moves, shown }. `bets` and each entry of `moves`
// list every attempt that the server may have received, as { sent, fate }.

import { excerpt, phrase } from "../site/text.js";
import { DoubtfulText, readHash, readInteger, readText, readWord } from "./fields.js";
import { doubtfulSalt, readGame } from "./receipts.js";
import { MATCH, attempt, mismatch } from "./verdicts.js";

export const ACCEPTED = "accepted";
export const STALE = "stale";
export const REFUSED = "refused";

/** The server cannot claim an attempt that it refused, nor any other once it has accepted one. */
function standing(attempts = []) {
  const accepted = attempts.filter(({ fate }) => fate === ACCEPTED);
  return (accepted.length ? accepted : attempts.filter(({ fate }) => fate !== REFUSED)).map(
    ({ sent }) => sent,
  );
}

function expectSent(key, recorded, claimed) {
  if (recorded === claimed) return;
  const values = { key, recorded: excerpt(recorded), claimed: excerpt(claimed) };
  throw mismatch(
    phrase(
      "This browser recorded %(key)s “%(recorded)s”, but the receipt says “%(claimed)s”.",
      values,
    ),
  );
}

function checkBet(record, claimed) {
  const keys = Object.keys(claimed);
  const bets = standing(record.bets);
  const bet = bets.find((each) => keys.every((key) => each[key] === claimed[key])) ?? bets.at(-1);
  for (const key of keys) expectSent(key, bet[key], claimed[key]);
}

function checkMoves(record, claimed) {
  claimed.forEach((move, step) => {
    if (standing(record.moves[step] ?? []).includes(move)) return;
    const values = { place: step + 1, move: excerpt(move) };
    throw mismatch(
      phrase(
        "Move %(place)s on the receipt, “%(move)s”, was not sent by this browser. Unless you made it on another device, the house did.",
        values,
      ),
    );
  });
  const dropped = record.moves.slice(claimed.length).flat();
  if (dropped.some((each) => each?.fate === ACCEPTED)) {
    throw mismatch(phrase("A move that the server accepted is missing from the receipt."));
  }
}

function checkShown(record, claimed) {
  for (const [key, values] of Object.entries(record.shown)) {
    const shown = values.find((value) => value !== claimed[key]);
    if (shown === undefined) continue;
    const differing = { key, shown: excerpt(shown), claimed: claimed[key] ?? "–" };
    throw mismatch(
      phrase("The board showed %(key)s as %(shown)s, but the receipt says %(claimed)s.", differing),
    );
  }
}

function checkPlace(receipt, record) {
  expectSent("game", record.game, readWord(receipt, "game"));
  expectSent("round", record.round, readInteger(receipt, "round"));
  expectSent("anchor", record.anchor, readHash(receipt, "anchor"));
  expectSent("head", record.head, readHash(receipt, "head"));
}

function checkPlay(receipt, record) {
  const claims = readGame(receipt).claims(receipt);
  const salt = readText(receipt, "salt");
  if (
    receipt.salt instanceof DoubtfulText &&
    !standing(record.bets).some((bet) => bet.salt === salt)
  )
    throw doubtfulSalt();
  checkBet(record, { salt, ...claims.bet });
  checkMoves(record, claims.moves);
  checkShown(record, claims.shown);
}

/** A list of the one check, or an empty list if this browser did not play the round. */
export function checkWitness(receipt, record) {
  if (!record) return [];
  // Whoever played it, the round must be where this browser saw its commitment.
  const place = attempt("witness", () => checkPlace(receipt, record));
  if (place.status !== MATCH) return [place];
  if (!standing(record.bets).length) return [];
  const play = attempt("witness", () => checkPlay(receipt, record));
  // A bet that came too late says nothing about the one that another device placed in time.
  const cameLate = record.bets.every(({ fate }) => fate === STALE || fate === REFUSED);
  return cameLate && play.status !== MATCH ? [] : [play];
}
