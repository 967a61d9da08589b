// Keeps track of the tables that this browser has sat at. A house that is losing could clear one.

import { addNotice } from "../panel/notices.js";
import { load, save } from "../site/storage.js";
import { phrase } from "../site/text.js";

const KEY = "endgame:tables";
const REMEMBERED = 20;

/** Stored, because another tab or a reload may see the new table before this tab's reply does. */
export function noteStart() {
  save(KEY, { ...load(KEY), isStartAsked: true });
}

/** Whether a board was asked for after this browser had first seen its latest table. */
export const isUpToDate = ({ askedAt }) => askedAt > load(KEY)?.since;

export function noticeChanges(view) {
  const { place, series, wasRestored } = view;
  const { seen = [], isStartAsked, wallet } = load(KEY) ?? {};
  // A start that was refused must not excuse a table that the house brings in later.
  if (view.path === "start/") save(KEY, { ...load(KEY), isStartAsked: false });
  const isLeft = seen.includes(series);
  if (!series || series === seen.at(-1) || (isLeft && !isUpToDate(view))) return;
  save(KEY, {
    seen: [...seen, series].slice(-REMEMBERED),
    since: Date.now(),
    wallet: place.wallet,
  });
  // A change of wallet, like a restored backup, has a notice of its own.
  if (
    wallet !== place.wallet ||
    wasRestored ||
    ((isStartAsked || view.path === "start/") && !isLeft)
  )
    return;
  const message = isLeft
    ? phrase("The house has put you back at a table that you had left.")
    : [
        phrase("You are at a new table that this browser did not ask for."),
        phrase("Another device of yours looks the same."),
      ];
  addNotice(place, `table ${series}`, message, { isCalm: !isLeft });
}
