// Asks the server for a receipt that no board has shown.

export class NoAnswer extends Error {}

/** Null where the server says that there is none. */
export async function fetchReceipt({ anchor, round }) {
  const address = document.getElementById("table").dataset.receipts;
  const response = await fetch(`${address}?${new URLSearchParams({ anchor, round })}`, {
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  if (response?.status === 404) return null;
  if (!response?.ok) throw new NoAnswer();
  return response.json().catch(() => null);
}
