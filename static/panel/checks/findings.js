// Turns what the chain and the ledger showed into as few notices as will say it all.

import { load, save } from "../../site/storage.js";
import { phrase } from "../../site/text.js";
import { amount } from "../../verifier/rounds/money.js";
import { addNotice, EVERY_GAME } from "../notices.js";
import { recordsOf } from "../records.js";
import { chainsInBook, hasCounted, restartBook } from "./balance.js";

const GONE_BACK = phrase(
  "The house has gone back to an earlier state, as it does when it restores a backup.",
);
const ANOTHER_DEVICE = phrase("Another device of yours looks the same.");
// { anchors, at }: the chains that the last restore must have ended, and when it was reported.
const ENDED = "chains-ended-by-a-restore";

export const wasEndedByRestore = ({ anchor }) => load(ENDED)?.anchors.includes(anchor);

/** A chain that is still on show after that was not ended, and has no excuse for ending later. */
function noteLiveChain({ place, askedAt }) {
  const ended = load(ENDED);
  if (!wasEndedByRestore(place) || askedAt <= ended.at) return;
  save(ENDED, { ...ended, anchors: ended.anchors.filter((anchor) => anchor !== place.anchor) });
}

/** For a chain on show that the restore just reported has now ended too. */
export function noteEndedByRestore({ anchor }) {
  save(ENDED, { anchors: [...(load(ENDED)?.anchors ?? []), anchor], at: Date.now() });
}

function gapWords({ balance }, gap) {
  const values = { balance: amount(balance), gap: amount(gap < 0n ? -gap : gap) };
  return gap < 0n
    ? phrase("Your balance of %(balance)s is %(gap)s less than your rounds add up to.", values)
    : phrase("Your balance of %(balance)s is %(gap)s more than your rounds add up to.", values);
}

/** One restore ends the chain of every game, so the other boards need not report it again. */
function reportRestore(view, { restore, goneBack, gap }) {
  const message = [...(goneBack ? [GONE_BACK] : restore), ...(gap ? [gapWords(view, gap)] : [])];
  addNotice({ game: EVERY_GAME, head: view.place.head }, `restore ${view.entries}`, message);
  const anchors = [...view.known, ...recordsOf()].map(({ anchor }) => anchor);
  const ended = new Set([...(load(ENDED)?.anchors ?? []), ...anchors, ...chainsInBook(view.place)]);
  ended.delete(view.place.anchor);
  save(ENDED, { anchors: [...ended], at: Date.now() });
  // A ledger that could not be fetched is still to be checked, so its book must stay.
  if (gap !== undefined) restartBook(view);
}

function reportStakedElsewhere({ place, entries }, results) {
  const net = results.reduce((sum, each) => sum + each, 0n);
  const message = phrase(
    "Rounds not played wholly from this browser: %(count)s. They changed your balance by %(net)s.",
    { count: results.length, net: (net > 0n ? "+" : "") + amount(net) },
  );
  const where = { game: EVERY_GAME, head: place.wallet };
  addNotice(where, `elsewhere ${entries} ${net}`, [message, ANOTHER_DEVICE], { isCalm: true });
}

/** For rounds that the ledger knows nothing of, as in a game with no stakes. */
function reportOthersElsewhere({ place }, stretches) {
  const count = stretches.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  const message = phrase("Rounds not played wholly from this browser: %(count)s.", { count });
  addNotice(place, "elsewhere", [message, ANOTHER_DEVICE], { isCalm: true });
}

/** `chain` is what follow.js found, and `ledger` what balance.js did. */
export function reportFindings(view, chain, { goneBack, gap, elsewhere = [] }) {
  noteLiveChain(view);
  const uncounted = chain.elsewhere.filter((stretch) => !hasCounted(view.place, stretch));
  if (uncounted.length) reportOthersElsewhere(view, uncounted);
  if (elsewhere.length) reportStakedElsewhere(view, elsewhere);
  if (chain.restore || goneBack) return reportRestore(view, { ...chain, goneBack, gap });
  if (!gap) return;
  const message = [gapWords(view, gap), phrase("A restored backup can look the same.")];
  addNotice(
    { game: EVERY_GAME, head: view.place.wallet },
    `balance ${view.entries} ${view.balance} ${gap}`,
    message,
  );
}
