// One round of the guessing game. The score so far travels in the page's address.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { reveal } from "./reveal.js";

const byId = (id) => document.getElementById(id);
// The answer's buttons come up where the guess's were, and the second half of a double tap with them.
const ECHO_MILLISECONDS = 600;
let truth = null;
let guessedAt = -Infinity;

export function askForGuess(confession) {
  truth = confession;
  for (const control of byId("play").elements) control.disabled = true;
  byId("guess").hidden = false;
  byId("guess").focus({ preventScroll: true });
}

function titleFor(isRight) {
  if (truth === "rigged") {
    return isRight ? gettext("Well spotted: it was rigged.") : gettext("Fooled: it was rigged.");
  }
  return isRight ? gettext("Right: it was honest.") : gettext("No, that one was honest.");
}

function keepScore(isRight) {
  byId("marks").querySelector('[data-guess=""]').dataset.guess = Number(isRight);
  const marks = [...byId("marks").children].map((mark) => mark.dataset.guess).join("");
  const next = new URL(location.href);
  next.searchParams.set("marks", marks);
  // A reload, as for another language, then goes on from here, and cannot take the guess back.
  history.replaceState(history.state, "", next);
  if (byId("next-round")) {
    byId("next-round").search = next.search;
  } else {
    byId("score").textContent = gettext(
      "You got %(right)s of 10. The panel never has to guess, and it watches every real round too.",
      { right: marks.replaceAll("0", "").length },
    );
  }
}

on("click", "#guess button", ({ value }, { timeStamp }) => {
  guessedAt = timeStamp;
  byId("guess").hidden = true;
  delete byId("briefing").dataset.covered;
  keepScore(value === truth);
  reveal(titleFor(value === truth), truth);
});

on("click", "#reveal a", (_link, event) => {
  if (event.detail && event.timeStamp - guessedAt < ECHO_MILLISECONDS) event.preventDefault();
});
