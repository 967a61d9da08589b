// Turns what the chain and the count showed into as few notices as will say it all.

import { on } from "../../site/dom.js";
import { load, save } from "../../site/storage.js";
import { phrase } from "../../site/text.js";
import { amount } from "../../verifier/rounds/money.js";
import { addNotice, EVERY_GAME, reviseNotice, showNotices } from "../notices.js";
import { recordsOf } from "../records.js";
import { panel, standing } from "../standing.js";
import { showCount } from "../view.js";
import { acceptStated, compare } from "./count.js";

const GONE_BACK = phrase(
  "The house has gone back to an earlier state, as it does when it restores a backup.",
);
const ANOTHER_DEVICE = phrase("Play on another device looks the same.");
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

function gapWords({ counted, stated, gap }) {
  const message = phrase(
    "This browser counts %(counted)s. The house says %(stated)s, which is %(gap)s less.",
    { counted: amount(counted), stated: amount(stated), gap: amount(gap) },
  );
  return gap ? [message] : [];
}

function reportCount(wallet) {
  const count = compare(wallet);
  const message = count.gap ? [...gapWords(count), ANOTHER_DEVICE] : null;
  reviseNotice({ game: EVERY_GAME, head: wallet }, "gap", message, { accepts: wallet });
  if (wallet === standing.place.wallet) showCount(amount(count.counted));
}

/** One restore ends the chain of every game, so the other boards need not report it again. */
function reportRestore({ place, entries, known }, signs) {
  const message = [...signs, ...gapWords(compare(place.wallet))];
  addNotice({ game: EVERY_GAME, head: place.head }, `restore ${entries}`, message);
  // That notice has the amount, and the rounds behind it are gone.
  acceptStated(place.wallet);
  const anchors = [...known, ...recordsOf()].map(({ anchor }) => anchor);
  const ended = new Set([...(load(ENDED)?.anchors ?? []), ...anchors]);
  ended.delete(place.anchor);
  save(ENDED, { anchors: [...ended], at: Date.now() });
}

/** `nets` has what each round changed the balance by, or null where that is not known. */
function reportElsewhere({ place }, nets) {
  const message = [
    phrase("Rounds not played wholly from this browser: %(count)s.", { count: nets.length }),
  ];
  if (!nets.includes(null)) {
    const net = nets.reduce((sum, each) => sum + each, 0n);
    const signed = (net > 0n ? "+" : "") + amount(net);
    message.push(phrase("They changed your balance by %(net)s.", { net: signed }));
  }
  const where = nets.includes(null) ? place : { ...place, game: EVERY_GAME };
  addNotice(where, "elsewhere", [...message, ANOTHER_DEVICE], { isCalm: true });
}

/** `elsewhere` and `restore` are what follow.js found. */
export function reportFindings(view, { elsewhere, restore }, hasLedgerGoneBack) {
  noteLiveChain(view);
  if (elsewhere.length) reportElsewhere(view, elsewhere);
  if (restore || hasLedgerGoneBack) reportRestore(view, hasLedgerGoneBack ? [GONE_BACK] : restore);
  reportCount(view.place.wallet);
}

on("click", "#notices [data-accept]", ({ dataset }) => {
  acceptStated(dataset.accept);
  reportCount(dataset.accept);
  showNotices();
  panel.focus({ preventScroll: true });
});
