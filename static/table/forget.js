// Forgetting this browser's copy of its rounds, one wallet at a time.

import { keysFrom, load, remove } from "../site/storage.js";
import { gettext } from "../site/text.js";
import { allWitnessed, forgetWitnessed } from "../verifier/archive.js";

async function roundsOf(wallet) {
  return (await allWitnessed()).filter(({ record }) => record.wallet === wallet);
}

/** The wallet that a stored value names, if any. */
const ownerOf = (key) => (key.startsWith("ledger:") ? key.split(":")[1] : load(key)?.wallet);

// These describe the browser and no player. Whatever is not listed here is forgotten.
const BROWSERS_OWN = /^(setting:.*|upgraded:.*|kept|asked-to-persist)$/;

/** Everything that this browser holds of a wallet that is gone. Other wallets' evidence stays. */
export async function forgetWallet(wallet) {
  await forgetWitnessed(await roundsOf(wallet));
  keysFrom("")
    .filter((key) => !BROWSERS_OWN.test(key) && (ownerOf(key) ?? wallet) === wallet)
    .forEach(remove);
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
  // The wallet in play keeps its book and open rounds, or the panel could not go on checking it.
  const isLeft = wallet !== load("wallet");
  keysFrom("")
    .filter((key) => isLeft && ownerOf(key) === wallet)
    .forEach(remove);
  return true;
}
