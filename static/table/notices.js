// Things that went wrong with a chain. They stay until the player dismisses them.

import { announce, element, icon, on } from "../site/dom.js";
import { keysFrom, load, save } from "../site/storage.js";
import { gettext, say } from "../site/text.js";

export function addNotice(place, kind, message) {
  const key = `notice:${place.game}:${kind}:${place.head}`;
  if (load(key)) return;
  save(key, { message, dismissed: false });
  announce(say(message));
  document.dispatchEvent(new CustomEvent("glasshouse:notice"));
}

/** Returns how many there are. */
export function showNotices(game) {
  const notices = keysFrom(`notice:${game}:`)
    .map((key) => ({ key, ...load(key) }))
    .filter((each) => !each.dismissed);
  const item = ({ key, message }) =>
    element(
      "li",
      { class: "notice" },
      icon("not-checked"),
      element("p", {}, say(message)),
      element(
        "button",
        { type: "button", class: "link-button", "data-dismiss": key },
        gettext("Dismiss"),
      ),
    );
  document.getElementById("notices").replaceChildren(...notices.map(item));
  return notices.length;
}

on("click", "[data-dismiss]", (button) => {
  // Kept and marked, or the same fault would be reported again on the next visit.
  save(button.dataset.dismiss, { dismissed: true });
  button.closest("li").remove();
  document.getElementById("salt").focus();
});
