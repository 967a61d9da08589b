// The panel's own account of a run, worked out from the rules.

import { phrase } from "../site/text.js";
import { sentMove } from "../verifier/checks/witness.js";
import { payoutFor } from "../verifier/fair.js";
import { faceOf, wordFor } from "../verifier/names.js";
import {
  checkTerms,
  drawCard,
  hilo,
  multiplierFor,
  readRun,
  replay,
  settle,
  winnersOf,
} from "../verifier/rounds/hilo.js";
import { amount } from "../verifier/rounds/money.js";

/** Throws if the rules cannot play it, and gives nothing if it is already over. */
export function readOpen({ stated }) {
  const run = readRun(stated);
  checkTerms(run);
  if (replay(run).ending) return undefined;
  const cards = run.cards.map((card, index) => [`card ${index + 1}`, card]);
  return { ...hilo.claims(stated), seen: Object.fromEntries(cards) };
}

function lastMoveSent({ moves }, record) {
  const [step, move] = [moves.length - 1, moves.at(-1)];
  return (
    record &&
    sentMove(record, step, move) &&
    phrase("You sent “%(move)s”.", { move: wordFor(move) })
  );
}

function describeOpen(run) {
  checkTerms(run);
  const { steps } = replay(run);
  const values = { stake: amount(run.stake), wins: steps.length, card: faceOf(run.cards.at(-1)) };
  if (!steps.length) return phrase("Your run: %(stake)s, no win yet, now on the %(card)s.", values);
  values.payout = amount(payoutFor(run.stake, multiplierFor(steps, run.rtp)));
  return phrase(
    "Your run: %(stake)s, %(wins)s won, now on the %(card)s. Cashing out pays %(payout)s.",
    values,
  );
}

function describeSettled(receipt) {
  const { stake, steps, cards, ending, multiplier } = settle(receipt);
  const values = { stake: amount(stake), wins: steps.length, card: faceOf(cards.at(-1)) };
  if (ending === "lost") return phrase("Your run of %(stake)s lost to the %(card)s.", values);
  values.payout = amount(payoutFor(stake, multiplier));
  return phrase("Your run of %(stake)s, with %(wins)s won, pays %(payout)s.", values);
}

export function describe({ isOpen, stated, receipt }, record) {
  if (!isOpen && !receipt) return [];
  const run = readRun(isOpen ? stated : receipt);
  return [lastMoveSent(run, record), isOpen ? describeOpen(run) : describeSettled(receipt)];
}

/** A bet turns only the first card, so nobody can say what its run would have paid. */
export function costOfMissing({ sent, step, receipt, draw }) {
  if (step === null) return undefined;
  const { moves, ending } = settle(receipt);
  const [card, next] = [step, step + 1].map((position) => drawCard(draw, position)[1].result);
  const wins = (move) => winnersOf(move, card)?.includes(next[0]);
  if (sent === "skip" || sent === "cashout") return ending === "lost" ? undefined : null;
  return wins(sent) && !wins(moves[step]) ? phrase("It would have won.") : null;
}
