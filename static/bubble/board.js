import "../verifier/rounds/bubble.js";
import { action } from "../panel/checks/figures.js";
import { startPanel } from "../panel/panel.js";
import { shownCard } from "../panel/reading.js";
import { gettext } from "../site/text.js";

function actionFor({ id, name, value }, { isOpen }) {
  if (isOpen) {
    return name === "answer" ? { path: "answer/", fields: { answer: value }, move: value } : null;
  }
  const filters = [...document.querySelectorAll("#filters select")];
  const fields = Object.fromEntries(filters.map((filter) => [filter.name, filter.value]));
  return id === "main-action" ? { path: "deal/", fields, bet: {} } : null;
}

/** A question's figures are estimates that no receipt proves, so only its answers are checked. */
function expected({ isOpen }) {
  const isCall = document.querySelector("#all-in[value=call]");
  const allIn = isCall
    ? action(gettext("Call"), "c", "call")
    : action(gettext("Shove"), "s", "shove");
  return {
    "button[name=answer]": isOpen ? [action(gettext("Fold"), "f", "fold"), allIn] : [],
    "*": null,
  };
}

startPanel({
  parts: ["board"],
  readers: { card: shownCard, stack: (item) => item.value },
  actionFor,
  expected,
});
