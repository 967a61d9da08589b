// Forgetting this browser's copy of its rounds, one wallet at a time.

import { gettext } from "../site/text.js";
import { allWitnessed, forgetWitnessed } from "../verifier/archive.js";

/** The first release's records name no wallet. They are the oldest, so they go with the first. */
export async function roundsByWallet() {
  const entries = await allWitnessed();
  const first = entries.find(({ record }) => record.wallet)?.record.wallet ?? "";
  const wallets = new Map();
  for (const entry of entries) {
    const wallet = entry.record.wallet ?? first;
    wallets.set(wallet, [...(wallets.get(wallet) ?? []), entry]);
  }
  return wallets;
}

async function roundsOf(wallet) {
  const wallets = await roundsByWallet();
  return wallets.get(wallet) ?? wallets.get("") ?? [];
}

export async function forgetWallet(wallet) {
  await forgetWitnessed(await roundsOf(wallet));
}

let isAsking = false;

/** Gives whether the player agreed. A second press, while the rounds are counted, asks nothing. */
export async function askToForget(wallet) {
  if (isAsking) return false;
  isAsking = true;
  const rounds = await roundsOf(wallet);
  isAsking = false;
  const question = gettext(
    "Forget this browser’s copy of that wallet’s rounds (%(count)s)? Nothing will then show that they are the ones you played.",
    { count: rounds.length },
  );
  if (!confirm(question)) return false;
  await forgetWitnessed(rounds);
  return true;
}
