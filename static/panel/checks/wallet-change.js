// A board may come from another wallet than the last one did. The old wallet's chains are then out
// of reach, which is no fault of the house if the player deleted it or signed this browser out.

import { on } from "../../site/dom.js";
import { keysFrom, load, remove, save } from "../../site/storage.js";
import { phrase } from "../../site/text.js";
import { forgetWitnessed } from "../../verifier/archive.js";
import { addNotice, EVERY_GAME } from "../notices.js";
import { dropRecord, recordsOf } from "../records.js";

/** `accepted` is the standing from which this board's action was accepted, if it was. */
export function followWallet({ wallet = "", anchor }, accepted) {
  const before = load("wallet") ?? wallet;
  save("wallet", wallet);
  // A chain that is on show, or has just been played on, is within reach whatever the mark says.
  const isInReach = (record) => [anchor, accepted?.place?.anchor].includes(record.anchor);
  const isLeft = (record) => (record.wallet ?? before) !== wallet && !isInReach(record);
  recordsOf().filter(isLeft).forEach(dropRecord);
  if (before === wallet) return;
  keysFrom("book:").forEach(remove);
  const message = phrase(
    "This is a new wallet. The last one was deleted, or this browser was signed out of it or lost its cookie. Its receipts are still kept here: if none of that was your doing, they are your evidence.",
  );
  addNotice({ game: EVERY_GAME, head: Date.now() }, "wallet", message, { forgets: before });
}

// The first release's records name no wallet, and are older than any that do.
on("click", "[data-forget]", ({ dataset: { forget } }) =>
  forgetWitnessed(({ record }) => (record.wallet ?? forget) === forget),
);
