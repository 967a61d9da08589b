// The browser's own book of the balance: a starting figure, and each stake and payout since.
// Entries add up in any order, so tabs and games need not agree on which came first.

import { keysFrom, load, remove, save } from "../../site/storage.js";
import { phrase } from "../../site/text.js";
import { ACCEPTED, claimsOf, REFUSED, sentBet, sentMove } from "../../verifier/checks/witness.js";
import { parseCents } from "../../verifier/reading/amounts.js";
import { readDecimal } from "../../verifier/reading/fields.js";
import { headOf } from "../../verifier/receipt-marks.js";
import { amount } from "../../verifier/rounds/money.js";
import { ifReadable } from "../../verifier/verdicts.js";
import { addNotice, EVERY_GAME } from "../notices.js";
import { attemptsOf, recordsOf } from "../records.js";
import { fetchReceipt } from "./fetching.js";

const REFILL_BELOW = 1000n;
const REFILL_TO = 100_000n;
// Two tabs may both learn of a round, so a game's page of the book names its latest entries.
const NAMED_ENTRIES = 20;
const LONGEST_REQUEST_MILLISECONDS = 35_000;
const OWN_TAB = `book:busy:${Math.random()}`;

function enter({ game, head }, kind, cents) {
  const { total, names } = load(`book:game:${game}`) ?? { total: 0, names: [] };
  const name = `${kind} ${head.slice(0, 16)}`;
  if (cents === null || names.includes(name)) return;
  save(`book:game:${game}`, {
    total: String(BigInt(total) + cents),
    names: [...names, name].slice(-NAMED_ENTRIES),
  });
}

export function enterStake(record, stake) {
  if (stake) enter(record, "stake", -parseCents(stake));
}

/** Enter what this browser's own actions cost and won. `receipt` is null while the round is open. */
export function enterRound(record, receipt) {
  enterStake(record, record.bets.find(({ fate }) => fate === ACCEPTED)?.sent.stake);
  const { bet, moves } = ifReadable(() => claimsOf(receipt)) ?? {};
  if (!bet?.stake) return;
  const isOwnBet = sentBet(record, bet) || record.bets.some(({ fate }) => fate === ACCEPTED);
  if (isOwnBet) enterStake(record, bet.stake);
  const endedHere = moves.length ? sentMove(record, moves.length - 1, moves.at(-1)) : isOwnBet;
  const payout = ifReadable(() => readDecimal(receipt, "payout")) ?? null;
  if (endedHere || receipt.void) enter(record, "payout", payout);
}

function booked() {
  const totals = keysFrom("book:game:").map((key) => BigInt(load(key).total));
  return totals.reduce((sum, total) => sum + total, BigInt(load("book:start") ?? 0));
}

export function noteBusy(isBusy) {
  save(OWN_TAB, Date.now() + (isBusy ? LONGEST_REQUEST_MILLISECONDS : 0));
}

/** A balance that was read while another tab played proves nothing. The next one makes up for it. */
function otherTabPlayedSince(time) {
  const others = keysFrom("book:busy:").filter((key) => key !== OWN_TAB);
  for (const key of others) if (load(key) < time - LONGEST_REQUEST_MILLISECONDS) remove(key);
  return others.some((key) => load(key) >= time);
}

/** Look for rounds that were played, or made void, without a reply reaching this browser. */
async function enterUnanswered(balance, askedAt) {
  const isEarlier = (attempts) => attempts.length && !attempts.some(({ at }) => at > askedAt);
  for (const record of recordsOf().filter((each) => isEarlier(attemptsOf(each)))) {
    const receipt = await fetchReceipt(record).catch(() => null);
    enterRound(record, headOf(receipt) === record.head ? receipt : null);
    const explains = ({ fate, sent }) =>
      fate !== REFUSED && sent.stake && booked() - parseCents(sent.stake) === balance;
    enterStake(record, record.bets.find(explains)?.sent.stake);
  }
}

function reportBalance(balance, expected, askedAt) {
  const message = phrase(
    "Your balance is %(balance)s, but the last one, less your stakes and plus your payouts, is %(expected)s. Unless you played on another device, the house got it wrong.",
    { balance: amount(balance), expected: amount(expected) },
  );
  addNotice({ game: EVERY_GAME, head: askedAt }, "balance", message, { isCalm: true });
}

/** `isExplained` says that the player has just been told of play from elsewhere. */
export async function checkBalance({ balance, askedAt }, isExplained) {
  if (balance === null || balance === booked()) return;
  const isSuspect = load("book:start") !== null && !isExplained;
  if (isSuspect && !otherTabPlayedSince(askedAt)) await enterUnanswered(balance, askedAt);
  if (otherTabPlayedSince(askedAt)) return;
  const expected = booked();
  const isRefill = expected < REFILL_BELOW && balance === REFILL_TO;
  if (isSuspect && balance !== expected && !isRefill) reportBalance(balance, expected, askedAt);
  save("book:start", String(BigInt(load("book:start") ?? 0) + balance - expected));
}
