// The house may change its setting between runs, and the player is told when it does.

import { addNotice } from "../panel/notices.js";
import { load, save } from "../site/storage.js";
import { phrase } from "../site/text.js";
import { decimalText } from "../verifier/fair.js";
import { readDecimal } from "../verifier/reading/fields.js";
import { amount } from "../verifier/rounds/money.js";
import { ifReadable } from "../verifier/verdicts.js";

const KEY = "hilo:setting";

export function termsOf({ stated }) {
  return { rtp: decimalText(ifReadable(() => readDecimal(stated, "rtp", 4)) ?? 0n, 4) };
}

/** An open run keeps the setting that it began with, so it says nothing of today's. */
export function noticeChanges(view) {
  const [last, now] = [load(KEY), termsOf(view)];
  // This board was on its way while another tab saw a later one.
  if (last && (view.isOpen || last.rtp === now.rtp || view.askedAt <= last.seenAt)) return;
  save(KEY, { ...now, seenAt: Date.now() });
  if (!last) return;
  const [before, after] = [last, now].map((terms) => amount(readDecimal(terms, "rtp", 4)));
  const message = phrase(
    "The setting has changed: a run now pays %(after)s%% of its odds, where it paid %(before)s%%. A host may change it between runs.",
    { before, after },
  );
  addNotice(view.place, `setting ${last.seenAt}`, message);
}
