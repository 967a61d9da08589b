// Asks the server for what no board has shown.

import { table } from "../standing.js";

export class NoAnswer extends Error {}

function noAnswer() {
  throw new NoAnswer();
}

/** Null where the server says that there is no such thing. */
async function ask(address, query) {
  const signal = AbortSignal.timeout(10_000);
  const response = await fetch(`${address}?${new URLSearchParams(query)}`, { signal }).catch(
    noAnswer,
  );
  if (response.status === 404) return null;
  return response.ok ? response.json().catch(noAnswer) : noAnswer();
}

export const fetchReceipt = ({ anchor, round }) => ask(table.dataset.receipts, { anchor, round });

/** Every entry after the first `after`. They may be of any game, so this loads all their checks. */
export async function fetchLedger(wallet, after) {
  const entries = [];
  let page;
  do {
    page = await ask(table.dataset.ledger, { after: after + entries.length });
    if (page?.wallet !== wallet || !Array.isArray(page.entries)) noAnswer();
    entries.push(...page.entries);
  } while (page.has_more);
  if (entries.some((entry) => entry.game && entry.game !== table.dataset.game)) {
    await import("../../verifier/rounds/every-game.js").catch(noAnswer);
  }
  return entries;
}
