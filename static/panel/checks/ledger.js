// Works out what a balance should be. It knows nothing of pages, storage or the network.
//
// The browser's `book` is { entries, balance, chains }: the last pair that it checked, and for each
// chain the latest round that it has counted. That has its `net` result so far, whether it `isOpen`,
// whether it `isExplained` as the player's own or in a notice, and the round `since` which the ledger
// has had every stake. Amounts in the book are cents, written as text.
//
// An item is a ledger entry or a receipt: { kind, amount, game, anchor, round, stake, payout, isOwn }.
// Its `stake` and `payout` are the receipt's and never the entry's own amount. `payout` is null
// while the round is open, and `stake` is null if nothing proves that there was such a round.
//
// Say the book has 10 entries and 900.00. Entry 11 stakes 1.00 on a run, and entry 12 pays 1.50 for
// it. The run's receipt says 1.83, so 900.83 is due, and a balance of 900.50 is 0.33 short.

export const OPENING_BALANCE = 100_000n;
const REFILL_BELOW = 1000n;

export const sumOf = (entries) => entries.reduce((sum, { amount }) => sum + amount, 0n);

/** What a grant or a refill may add to the balance that the ledger had reached. */
function giftAllowed({ kind }, position, balance) {
  const isAllowed = position === 0 ? kind === "grant" : kind === "refill" && balance < REFILL_BELOW;
  return isAllowed ? OPENING_BALANCE - balance : 0n;
}

/** What the book has counted of an item's round so far, or null if the item must not count. */
function countedSoFar(latest, { kind, round, stake, payout }) {
  if (kind === "stake" && round > (latest?.round ?? 0)) {
    return { net: 0n, since: latest?.round === round - 1 ? latest.since : round };
  }
  // This round was staked before the book was begun.
  if (kind === "payout" && !latest) return { net: -stake, since: round };
  if (!latest || latest.round !== round || latest.net === null || payout === null) return null;
  // A second receipt for a settled round can add to what is owed, and can never take from it.
  return latest.isOpen || payout - stake > BigInt(latest.net) ? latest : null;
}

function countRound(account, item) {
  const before = item.stake !== null && countedSoFar(account.chains[item.anchor], item);
  if (!before) return;
  const [net, isOpen] = [(item.payout ?? 0n) - item.stake, item.payout === null];
  account.due += net - BigInt(before.net);
  const untold = before.isExplained ? net - BigInt(before.net) : net;
  const isNews = !item.isOwn && (!before.isExplained || untold !== 0n);
  if (isNews) account.elsewhere.push(untold);
  const isExplained = isNews || !isOpen;
  const counted = { round: item.round, since: before.since, net: String(net), isOpen, isExplained };
  account.chains[item.anchor] = counted;
}

/**
 * `entries` follow the book's, and may run on past those that the standing names. `receipts` are
 * counted too, so that a win is due even if the ledger never mentions it. Gives the next `book`,
 * the `gap` by which the stated balance is too high, and the net of each round played `elsewhere`.
 */
export function reconcile(book, standing, entries, receipts) {
  const [start, named] = [BigInt(book.balance), standing.entries - book.entries];
  const account = { due: start, chains: { ...book.chains }, elsewhere: [] };
  const { game, anchor } = standing.place;
  // A game has one chain at a time, and this one has lasted since the book was last checked.
  const isOffChain = (entry) =>
    entry.game === game && entry.anchor !== anchor && book.chains[anchor];
  let written = start;
  // Once for a round that the book left open, and again below for one that these entries begin.
  for (const receipt of receipts) countRound(account, receipt);
  for (const [index, entry] of entries.entries()) {
    account.due += giftAllowed(entry, book.entries + index, written);
    written += entry.amount;
    if (index >= named || !isOffChain(entry)) countRound(account, entry);
  }
  for (const receipt of receipts) countRound(account, receipt);
  const balance = standing.balance + sumOf(entries.slice(named));
  const position = Math.max(standing.entries, book.entries + entries.length);
  return {
    book: { entries: position, balance: String(balance), chains: account.chains },
    // The balance must be what the rounds come to, and also the sum of the entries.
    gap: balance - account.due || balance - written,
    elsewhere: account.elsewhere,
  };
}
