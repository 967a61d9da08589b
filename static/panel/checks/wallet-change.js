// A board may come from another wallet than the last one did. The old wallet's chains are then out
// of reach, which is no fault of the house if the player deleted it or signed this browser out.

import { keysFrom, load, remove, save } from "../../site/storage.js";
import { phrase } from "../../site/text.js";
import { addNotice, EVERY_GAME } from "../notices.js";
import { dropRecord, recordsOf } from "../records.js";

/** `played` is the place at which this board's action was accepted, if it was. */
export function followWallet({ wallet, anchor }, played) {
  // The wallet page forgets the last wallet when the player asks for another.
  const before = load("wallet") ?? wallet;
  save("wallet", wallet);
  // A chain that is on show, or has just been played on, is within reach whatever the mark says.
  const isInReach = (record) => [anchor, played?.anchor].includes(record.anchor);
  const isLeft = (record) => (record.wallet ?? before) !== wallet && !isInReach(record);
  recordsOf().filter(isLeft).forEach(dropRecord);
  // A browser that is back in its wallet has not lost it.
  keysFrom(`notice:${EVERY_GAME}:wallet:`)
    .filter((key) => load(key).forgets === wallet)
    .forEach(remove);
  if (before === wallet) return;
  const message = phrase(
    "This is a new wallet. The last one was deleted, or this browser was signed out of it or lost its cookie. Its receipts are still kept here: if none of that was your doing, they are your evidence.",
  );
  addNotice({ game: EVERY_GAME, head: Date.now() }, "wallet", message, { forgets: before });
}
