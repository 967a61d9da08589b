// A board may come from another wallet than the last one did. The old wallet's chains are then out
// of reach, which is no fault of the house if the player deleted it or signed this browser out.

import { keysFrom, load, remove, save } from "../../site/storage.js";
import { phrase } from "../../site/text.js";
import { addNotice, EVERY_GAME } from "../notices.js";

export function followWallet(wallet) {
  // The wallet page forgets the last wallet when the player asks for another.
  const before = load("wallet") ?? wallet;
  save("wallet", wallet);
  // A browser that is back in its wallet has not lost it.
  keysFrom(`notice:${EVERY_GAME}:wallet:`)
    .filter((key) => load(key).forgets === wallet)
    .forEach(remove);
  if (before === wallet) return;
  const message = phrase(
    "This is not the wallet that you last used here. That one was deleted or is in another database, or this browser was signed out of it or lost its cookie. Its receipts are still kept here: if none of that was your doing, they are your evidence.",
  );
  addNotice({ game: EVERY_GAME, head: Date.now() }, "wallet", message, { forgets: before });
}
