import { startPanel } from "../panel/panel.js";
import { announce } from "../site/dom.js";
import { readSeating, termsOf } from "../verifier/rounds/endgame/seating.js";
import { claimsIn } from "../verifier/rounds/endgame.js";
import { ifReadable } from "../verifier/verdicts.js";
import { expected, figureReaders } from "./expected.js";
import { dealOncePlanned } from "./plan.js";
import { sceneFor } from "./runout.js";
import { checkTerms, noteStart } from "./terms.js";

function dealFor({ stated, promised: { plan } }) {
  const seating = ifReadable(() => readSeating(stated));
  if (!seating) return null;
  if (!plan) return dealOncePlanned();
  return { path: "deal/", fields: { plan }, bet: termsOf(seating, plan) };
}

function start(format) {
  noteStart();
  // Some of the buttons that start a table stand far below it.
  scrollTo({ top: 0 });
  return { path: "start/", fields: { format } };
}

function actionFor({ id, name, value }, standing) {
  if (standing.isOpen) {
    return name === "answer" ? { path: "answer/", fields: { answer: value }, move: value } : null;
  }
  if (name === "format") return start(value);
  if (id === "stop") return { path: "stop/", fields: {} };
  return id === "main-action" ? dealFor(standing) : null;
}

function claimsOf(stated, { promised }) {
  const claims = ifReadable(() => claimsIn(stated, promised.plan ?? ""));
  return { ...claims, seen: claims?.shown };
}

// A grade that is being held back must not be read out either.
document.addEventListener("glasshouse:reply", ({ detail }) => {
  const grade = document.querySelector(".last-grade");
  if (detail.isAccepted && grade?.offsetParent) announce(grade.textContent);
});

startPanel({
  parts: ["board"],
  readers: {},
  actionFor,
  expected,
  figureReaders,
  claimsOf,
  checkTerms,
  sceneFor,
});
