// Sets the house's confession beside what the panel found. The two are known apart, so a cheat
// that got through would be reported as one.

import { gettext } from "../site/text.js";

const byId = (id) => document.getElementById(id);

/** A notice gives the reason for a mismatch too, so it is the better thing to quote. */
function panelWords() {
  const source = document.querySelector("#notices p") ?? document.querySelector(".verdict-meaning");
  return source.textContent.trim();
}

export function outcomeTitle() {
  const isCaught = document.querySelector("#verdict[data-verdict=mismatch], #notices li");
  if (isCaught) return gettext("Caught!");
  const isHarmless = byId("reveal").dataset.outcome === "impossible";
  return isHarmless ? gettext("Nice try, house.") : gettext("The panel missed this one.");
}

/** `confession` is "honest" or "rigged". */
export function reveal(title, confession) {
  const sheet = byId("reveal");
  byId("reveal-title").textContent = title;
  byId("panel-quote").textContent = gettext("The panel says: “%(words)s”", {
    words: panelWords(),
  });
  for (const part of sheet.querySelectorAll("[data-when]")) {
    part.hidden = part.dataset.when !== confession;
  }
  sheet.dataset.confession = confession;
  sheet.hidden = false;
  sheet.focus({ preventScroll: true });
}
