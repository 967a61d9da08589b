// Things that the player should know about a chain or a wallet. They stay until dismissed.

import { element, icon, on, tell } from "../site/dom.js";
import { keysFrom, load, remove, save } from "../site/storage.js";
import { gettext, say } from "../site/text.js";
import { panel, table } from "./standing.js";
import { announceFinding, showPill } from "./view.js";

// In place of a game's name, for a notice that every board shows.
export const EVERY_GAME = "every-game";

const sayAll = (message) => [message].flat().map(say).join(" ");

const keyOf = ({ game, head }, kind) => `notice:${game}:${kind}:${head}`;

function post(key, message, options) {
  save(key, { message, dismissed: false, ...options });
  announceFinding(sayAll(message));
  tell("notice", sayAll(message));
}

/**
 * `message` is a phrase or a list of them. Any of these `options` makes the notice a mild one:
 * - `isCalm`, for what the player may have done on another device;
 * - `isQuiet`, for what the network may have done, which leaves the header's verdict as it is;
 * - `forgets`, a wallet's mark, to offer to forget its receipts;
 * - `accepts`, a wallet's mark, to offer to take the house's figure for its balance.
 */
export function addNotice(where, kind, message, options = {}) {
  const key = keyOf(where, kind);
  if (!load(key)) post(key, message, options);
}

/** For a notice that lasts only while it is true. It goes when there is no `message`. */
export function reviseNotice(where, kind, message, options) {
  const key = keyOf(where, kind);
  if (!message) remove(key);
  else if (load(key)) save(key, { message, ...options });
  else post(key, message, options);
}

function openNotices() {
  return [table.dataset.game, EVERY_GAME]
    .flatMap((game) => keysFrom(`notice:${game}:`))
    .map((key) => ({ key, ...load(key) }))
    .filter((notice) => notice.message && !notice.dismissed);
}

function noticeItem({ key, message, isCalm, isQuiet, forgets, accepts }) {
  const button = (label, data) =>
    element("button", { type: "button", class: "link-button", ...data }, label);
  const buttons = [
    forgets && button(gettext("Forget its receipts"), { "data-forget": key }),
    accepts
      ? button(gettext("Accept the house’s figure"), { "data-accept": accepts })
      : button(isCalm ? gettext("That was me") : gettext("Dismiss"), { "data-dismiss": key }),
  ];
  const isMild = isCalm || isQuiet || forgets || accepts;
  return element(
    "li",
    { class: isMild ? "notice is-info" : "notice" },
    icon(isMild ? "consistent" : "not-checked"),
    element("p", {}, sayAll(message)),
    element("p", { class: "actions" }, buttons.filter(Boolean)),
  );
}

export function showNotices() {
  const notices = openNotices();
  const list = panel.querySelector("#notices");
  const keys = JSON.stringify(notices);
  // Drawn again only on a change, or a button would lose the focus at every round.
  if (list.dataset.keys !== keys) list.replaceChildren(...notices.map(noticeItem));
  list.dataset.keys = keys;
  showPill(notices.some(({ isQuiet }) => !isQuiet));
}

function dismiss(chosen) {
  // The calm notices all ask the same question, so one answer does for them all.
  const isCalm = load(chosen)?.isCalm;
  const answered = openNotices().filter((each) => each.key === chosen || (isCalm && each.isCalm));
  // Kept and marked, or the same fault would be reported again on the next visit.
  for (const { key } of answered) save(key, { dismissed: true });
  showNotices();
  panel.focus({ preventScroll: true });
}

on("click", "#notices [data-dismiss]", ({ dataset }) => dismiss(dataset.dismiss));
on("click", "#notices [data-forget]", async ({ dataset }) => {
  const { askToForget } = await import("../table/forget.js");
  if (await askToForget(load(dataset.forget).forgets)) dismiss(dataset.forget);
});

addEventListener("storage", ({ key }) => key?.includes("notice:") && showNotices());
