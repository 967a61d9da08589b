// Things that the player should know about a chain or a wallet. They stay until dismissed.

import { element, icon, on, tell } from "../site/dom.js";
import { keysFrom, load, save } from "../site/storage.js";
import { gettext, say } from "../site/text.js";
import { isMisreading } from "../verifier/own-records.js";
import { panel, table } from "./standing.js";
import { announceFinding, showPill } from "./view.js";

// In place of a game's name, for a notice that every board shows.
export const EVERY_GAME = "every-game";

const sayAll = (message) => [message].flat().map(say).join(" ");

/**
 * `message` is a phrase or a list of them. `isCalm` is for what the player may have done on another
 * device, and `forgets` offers to forget the receipts of the wallet with that mark.
 */
export function addNotice({ game, head }, kind, message, options = {}) {
  const key = `notice:${game}:${kind}:${head}`;
  if (load(key) && !isMistaken(load(key))) return;
  save(key, { message, dismissed: false, ...options });
  announceFinding(sayAll(message));
  tell("notice", sayAll(message));
}

/** An earlier release may have left a notice that came only from reading the board's text. */
function isMistaken({ message }) {
  const { template, values } = message?.values?.reason ?? {};
  return Boolean(template?.startsWith("The board showed %(shown)s")) && isMisreading(values);
}

function openNotices() {
  return [table.dataset.game, EVERY_GAME]
    .flatMap((game) => keysFrom(`notice:${game}:`))
    .map((key) => ({ key, ...load(key) }))
    .filter((notice) => notice.message && !notice.dismissed && !isMistaken(notice));
}

function noticeItem({ key, message, isCalm, forgets }) {
  const button = (label, data) =>
    element("button", { type: "button", class: "link-button", ...data }, label);
  const buttons = [
    forgets && button(gettext("Forget its receipts"), { "data-forget": key }),
    button(isCalm ? gettext("That was me") : gettext("Dismiss"), { "data-dismiss": key }),
  ];
  const isMild = isCalm || forgets;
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
  const keys = notices.map(({ key }) => key).join();
  // Drawn again only on a change, or a button would lose the focus at every round.
  if (list.dataset.keys !== keys) list.replaceChildren(...notices.map(noticeItem));
  list.dataset.keys = keys;
  showPill(notices.length);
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
