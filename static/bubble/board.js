import "../poker/in-view.js";
import "../verifier/rounds/bubble.js";
import { startPanel } from "../panel/panel.js";
import { phrase } from "../site/text.js";
import { faceOf, wordFor } from "../verifier/names.js";
import { asText, readItems } from "../verifier/reading/fields.js";

const MOST_SEATS = 10;

function actionFor({ id, name, value }, { isOpen }) {
  if (isOpen) {
    return name === "answer" ? { path: "answer/", fields: { answer: value }, move: value } : null;
  }
  const filters = [...document.querySelectorAll("#filters [name]")];
  const fields = Object.fromEntries(filters.map((filter) => [filter.name, filter.value]));
  return id === "main-action" ? { path: "deal/", fields, bet: {} } : null;
}

const cardsIn = (stated) => readItems(stated, "cards", asText, 2);

function readOpen({ stated }) {
  const numbered = (name, values) => values.map((value, index) => [`${name} ${index + 1}`, value]);
  const stacks = readItems(stated, "stacks", String, MOST_SEATS);
  return {
    seen: Object.fromEntries([...numbered("card", cardsIn(stated)), ...numbered("stack", stacks)]),
  };
}

function describe({ isOpen, stated, receipt }) {
  if (isOpen) return [phrase("You hold %(cards)s.", { cards: faceOf(cardsIn(stated).join(" ")) })];
  return [
    receipt?.answer && phrase("Your answer was “%(answer)s”.", { answer: wordFor(receipt.answer) }),
  ];
}

// No money rides on a question, so one that got no answer cost nothing.
startPanel({ actionFor, describe, readOpen, costOfMissing: () => null });
