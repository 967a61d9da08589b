// The browser's own count of the balance. It asks the house for nothing.
//
// Say that it agreed on 900.00. A stake of 1.00 is accepted, and the run's receipt pays 1.83. The
// count is then 900.83, so a house that says 900.50 is 0.33 short. That gap stays until verified
// receipts close it, or the player accepts the house's figure.

import { load, save } from "../../site/storage.js";
import { ACCEPTED, REFUSED } from "../../verifier/checks/witness.js";
import { readDecimal } from "../../verifier/reading/fields.js";
import { ifReadable } from "../../verifier/verdicts.js";
import { recordsOf } from "../records.js";

const OPENING_BALANCE = 100_000n;
const REFILL_BELOW = 1000n;
const ROUNDS_KEPT = 2000;
const LONGEST_FLIGHT = 60_000;

/**
 * @typedef {object} Count All tabs share one for each wallet. Amounts are cents.
 * @property {bigint} balance What the browser counts.
 * @property {bigint} stated The house's latest figure, when its ledger had so many `entries`.
 * @property {bigint} surplus What the house has added unexplained, the last time at `raisedAt`.
 * @property {Object<string, string>} rounds By commitment, what each has changed the balance by.
 * @property {Object<string, number>} boardsAskedAt By game, when its latest board was asked for.
 */

const keyOf = (wallet) => `ledger:${wallet}`;
const nameOf = ({ head }) => head.slice(0, 16);
export const centsIn = (source, key) => ifReadable(() => readDecimal(source ?? {}, key)) ?? 0n;

/** Reads, edits and writes with no pause, so that another tab cannot come in between. */
function change(wallet, edit) {
  const count = { raisedAt: 0, rounds: {}, boardsAskedAt: {}, ...load(keyOf(wallet)) };
  const amounts = ["balance", "stated", "surplus"];
  for (const name of amounts) count[name] = BigInt(count[name] ?? 0);
  const result = edit(count);
  for (const name of amounts) count[name] = String(count[name]);
  save(keyOf(wallet), count);
  return result;
}

/** Takes in the house's figure, and gives whether its ledger has gone back. */
export function noteStatement({ place, entries, balance, askedAt, isRefill }) {
  // A browser that is new to a wallet with a past can only take it as it finds it.
  const opening = { balance: String(entries <= 1 ? OPENING_BALANCE : balance), entries };
  if (!load(keyOf(place.wallet))) save(keyOf(place.wallet), opening);
  return change(place.wallet, (count) => {
    count.boardsAskedAt[place.game] = askedAt;
    const isEarlier = entries < count.entries;
    // Another tab's reply has overtaken this one.
    if (isEarlier && askedAt <= count.checkedAt) return false;
    // While a stake is still in play the rules allow no refill, and the wallet stays empty.
    const wasRefilled = isRefill && count.stated < REFILL_BELOW && balance >= REFILL_BELOW;
    if (wasRefilled) count.balance += OPENING_BALANCE - count.stated;
    Object.assign(count, { entries, stated: balance, checkedAt: Date.now() });
    return isEarlier;
  });
}

/** A round counts once: first its stake, and then whatever its receipt adds to that. */
export function countRound({ place, answered, askedAt }, round, net) {
  change(place.wallet, (count) => {
    const before = count.rounds[nameOf(round)];
    let added = net - BigInt(before ?? 0);
    if (before !== undefined && added <= 0n) return;
    // A win that the house has already shown on another board is in the surplus.
    const isNews = answered?.head === round.head && askedAt > count.raisedAt;
    if (added > 0n && !isNews) {
      const known = added < count.surplus ? added : count.surplus;
      [added, count.surplus] = [added - known, count.surplus - known];
    }
    count.balance += added;
    const rounds = Object.entries({ ...count.rounds, [nameOf(round)]: String(net) });
    count.rounds = Object.fromEntries(rounds.slice(-ROUNDS_KEPT));
  });
}

/** A bet that has had no answer may have been taken, until a later board of its game shows. */
function stakeInDoubt(record, count) {
  const isInDoubt = ({ fate, at }) =>
    fate === ACCEPTED ||
    (fate !== REFUSED && at + (fate ? 0 : LONGEST_FLIGHT) >= count.boardsAskedAt[record.game]);
  const bets = nameOf(record) in count.rounds ? [] : record.bets.filter(isInDoubt);
  const stakes = bets.map(({ sent }) => centsIn(sent, "stake"));
  return stakes.sort((one, other) => Number(other - one))[0] ?? 0n;
}

/** Gives what the browser has `counted`, what the house has `stated`, and any `gap` between them. */
export function compare(wallet) {
  const records = recordsOf().filter((record) => record.wallet === wallet);
  return change(wallet, (count) => {
    if (count.stated > count.balance) {
      count.surplus += count.stated - count.balance;
      Object.assign(count, { balance: count.stated, raisedAt: Date.now() });
    }
    const inDoubt = records.reduce((sum, record) => sum + stakeInDoubt(record, count), 0n);
    const gap = count.balance - count.stated;
    return { counted: count.balance, stated: count.stated, gap: gap > inDoubt ? gap : 0n };
  });
}

export function acceptStated(wallet) {
  change(wallet, (count) => Object.assign(count, { balance: count.stated, surplus: 0n }));
}
