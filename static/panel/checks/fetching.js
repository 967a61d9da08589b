// Asks the server for a receipt that no board has shown.

import { table } from "../standing.js";

export class NoAnswer extends Error {}

function noAnswer() {
  throw new NoAnswer();
}

/** Null where the server says that there is no such thing. */
export async function fetchReceipt({ anchor, round }) {
  const address = `${table.dataset.receipts}?${new URLSearchParams({ anchor, round })}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) }).catch(noAnswer);
  if (response.status === 404) return null;
  return response.ok ? response.json().catch(noAnswer) : noAnswer();
}
