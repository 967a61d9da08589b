// Things that the player should know about a chain or a wallet. They stay until dismissed.

import { element, icon, on } from "../site/dom.js";
import { keysFrom, load, save } from "../site/storage.js";
import { gettext, say } from "../site/text.js";
import { announceFinding, showPill } from "./view.js";

// In place of a game's name, for a notice that every board shows.
export const EVERY_GAME = "every-game";

/**
 * Returns whether it is new. `isCalm` is for what the player may have done on another device, and
 * `forgets` offers to forget the receipts of the wallet with that mark.
 */
export function addNotice({ game, head }, kind, message, options = {}) {
  const key = `notice:${game}:${kind}:${head}`;
  if (load(key)) return false;
  save(key, { message, dismissed: false, ...options });
  announceFinding(say(message));
  document.dispatchEvent(new CustomEvent("glasshouse:notice"));
  return true;
}

function openNotices() {
  return [document.getElementById("table").dataset.game, EVERY_GAME]
    .flatMap((game) => keysFrom(`notice:${game}:`))
    .map((key) => ({ key, ...load(key) }))
    .filter(({ message, dismissed }) => message && !dismissed);
}

function noticeItem({ key, message, isCalm, forgets }) {
  const button = (label, data) =>
    element(
      "button",
      { type: "button", class: "link-button", "data-dismiss": key, ...data },
      label,
    );
  const buttons = [
    forgets && button(gettext("Forget its receipts"), { "data-forget": forgets }),
    button(isCalm ? gettext("That was me") : gettext("Dismiss")),
  ];
  const isMild = isCalm || forgets;
  return element(
    "li",
    { class: isMild ? "notice is-info" : "notice" },
    icon(isMild ? "consistent" : "not-checked"),
    element("p", {}, say(message)),
    element("p", { class: "actions" }, buttons.filter(Boolean)),
  );
}

export function showNotices() {
  const notices = openNotices();
  const list = document.getElementById("notices");
  const keys = notices.map(({ key }) => key).join();
  // Drawn again only on a change, or a button would lose the focus at every round.
  if (list.dataset.keys !== keys) list.replaceChildren(...notices.map(noticeItem));
  list.dataset.keys = keys;
  showPill(notices.length);
}

on("click", "#notices [data-dismiss]", ({ dataset }) => {
  // The calm notices all ask the same question, so one answer does for them all.
  const isCalm = load(dataset.dismiss)?.isCalm;
  const answered = openNotices().filter(
    (each) => each.key === dataset.dismiss || (isCalm && each.isCalm),
  );
  // Kept and marked, or the same fault would be reported again on the next visit.
  for (const { key } of answered) save(key, { dismissed: true });
  showNotices();
  document.getElementById("panel").focus({ preventScroll: true });
});

addEventListener("storage", ({ key }) => key?.includes("notice:") && showNotices());
