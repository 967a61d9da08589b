// Narrates the practice table. It only listens: the panel is never told that the house cheats.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { askForGuess } from "./quiz.js";
import { outcomeTitle, reveal } from "./reveal.js";

const byId = (id) => document.getElementById(id);
const firstPrompt = byId("prompt").textContent;
let confession = null;
let hasCheated = false;

function showPrompt(news) {
  byId("prompt").textContent = news ?? firstPrompt;
  byId("prompt").classList.toggle("is-news", Boolean(news));
}

function adviceAfterRefusal() {
  return byId("table").dataset.game === "keno"
    ? gettext("The house would not take that ticket. Clear it, and try a single number.")
    : gettext("The house would not take that call. Try the other one, or skip the card.");
}

function narrate(said) {
  if (said === "refused") return showPrompt(adviceAfterRefusal());
  showPrompt(null);
  if (byId("guess")) return askForGuess(said);
  if (said === "rigged") {
    hasCheated = true;
    reveal(outcomeTitle(), said);
  } else if (hasCheated) {
    showPrompt(gettext("The house played that round straight."));
  } else if (byId("reveal").dataset.outcome) {
    showPrompt(gettext("The house saw no chance to cheat in that round. Play another."));
  }
}

on("htmx:beforeOnLoad", "#play", (_form, { detail: { xhr } }) => {
  confession = xhr.getResponseHeader("Practice-Confession");
});

document.addEventListener("glasshouse:checked", () => {
  if (confession) narrate(confession);
  confession = null;
});

on("htmx:beforeRequest", "#play", () => {
  byId("reveal").hidden = true;
});

on("click", "#stay", () => {
  byId("reveal").hidden = true;
  byId("main-action").focus();
});
