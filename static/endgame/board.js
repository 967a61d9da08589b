import "../poker/in-view.js";
import { startPanel } from "../panel/panel.js";
import { announce } from "../site/dom.js";
import { gettext, localNumber, phrase } from "../site/text.js";
import { faceOf } from "../verifier/names.js";
import { readSeating, termsOf, wholeNumbers } from "../verifier/rounds/endgame/seating.js";
import { claimsIn } from "../verifier/rounds/endgame.js";
import { ifReadable } from "../verifier/verdicts.js";
import { dealOncePlanned } from "./plan.js";
import { sceneFor } from "./runout.js";
import { noteStart, noticeChanges } from "./tables.js";
import { findBrokenTerms } from "./terms.js";

/** The table and the plan on offer. A game that is over has neither. */
function offerIn({ stated, promised: { plan = "" } }) {
  return ifReadable(() => termsOf(readSeating(stated), plan)) ?? { table: null };
}

function dealFor(standing) {
  const bet = offerIn(standing);
  if (!bet.table) return null;
  return bet.plan ? { path: "deal/", fields: { plan: bet.plan }, bet } : dealOncePlanned();
}

function start(format, standing) {
  const isRunning = Boolean(offerIn(standing).table);
  if (isRunning && !confirm(gettext("Give up this game? You cannot come back to it."))) return null;
  noteStart();
  // Some of the buttons that start a table stand far below it.
  scrollTo({ top: 0 });
  return { path: "start/", fields: { format } };
}

function actionFor({ id, name, value }, standing) {
  if (standing.isOpen) {
    const fields = { answer: value, hold: document.getElementById("hold")?.checked ?? false };
    return name === "answer" ? { path: "answer/", fields, move: value } : null;
  }
  if (name === "format") return start(value, standing);
  if (id === "stop") return { path: "stop/", fields: {} };
  return id === "main-action" ? dealFor(standing) : null;
}

function readOpen({ stated, promised }) {
  const claims = claimsIn(stated, promised.plan ?? "");
  return { ...claims, seen: claims.shown };
}

function describe({ isOpen, stated, receipt, series }) {
  const hand = !isOpen && series && receipt?.table === series ? receipt : stated;
  const { hand_number: number, hero, stacks } = readSeating(hand);
  const values = { number, chips: localNumber(stacks[hero]), cards: faceOf(hand.cards?.[hero]) };
  if (isOpen) return [phrase("Hand %(number)s: you hold %(cards)s, with %(chips)s chips.", values)];
  if (hand === stated) return [phrase("You start with %(chips)s chips.", values)];
  values.after = localNumber(wholeNumbers(receipt, "stacks")[hero] ?? 0);
  return [
    phrase("Hand %(number)s: your %(cards)s took you from %(chips)s to %(after)s chips.", values),
  ];
}

// A grade that is being held back must not be read out either.
document.addEventListener("glasshouse:reply", ({ detail }) => {
  const grade = document.querySelector(".last-grade");
  if (detail.isAccepted && grade?.offsetParent) announce(grade.textContent);
});

startPanel({
  actionFor,
  describe,
  readOpen,
  termsOf: offerIn,
  findBrokenTerms,
  noticeChanges,
  sceneFor,
});
