// Sets the house's confession beside what the panel found. The two are known apart, so a cheat
// that got through would be reported as one.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";

const byId = (id) => document.getElementById(id);
const wordsIn = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const sheet = byId("reveal");
const { outcome, quoted } = sheet.dataset;
// The first since the last sheet, so that an earlier round's notice is never quoted for this one.
let newNotice = null;
let pressed = null;

/** A notice gives the reason for a mismatch too, so it is the better thing to quote. */
function panelWords() {
  if (outcome === "exposed") return wordsIn(document.querySelector("[data-account]"));
  return (
    (outcome !== "offline" && newNotice) || wordsIn(document.querySelector(".verdict-meaning"))
  );
}

export function outcomeTitle() {
  if (outcome === "exposed") return gettext("The board and the panel disagree.");
  if (outcome === "offline") return gettext("The panel was painted over.");
  const isCaught = newNotice || byId("verdict").dataset.verdict === "mismatch";
  return isCaught ? gettext("Caught!") : gettext("The panel missed this one.");
}

/** `confession` is "honest" or "rigged". */
export function reveal(title, confession) {
  const words = quoted === "pressed" ? pressed : quoted && wordsIn(document.querySelector(quoted));
  byId("reveal-title").textContent = title;
  byId("board-quote").textContent = words ? gettext("The board said: “%(words)s”", { words }) : "";
  byId("panel-quote").textContent = gettext("The panel says: “%(words)s”", { words: panelWords() });
  for (const part of sheet.querySelectorAll("[data-when]")) {
    part.hidden = part.dataset.when !== confession;
  }
  newNotice = null;
  sheet.dataset.confession = confession;
  sheet.hidden = false;
  sheet.focus({ preventScroll: true });
}

document.addEventListener("glasshouse:notice", ({ detail }) => {
  newNotice ??= detail;
});
on("click", ".call", (button) => {
  pressed = wordsIn(button.querySelector(".call-name"));
});
