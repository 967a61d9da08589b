// Writes the panel. Its markup is the page's own, and no reply replaces it.

import { announce } from "../site/dom.js";
import { isPractice } from "../site/storage.js";
import { gettext, say } from "../site/text.js";
import { STATUS_WORDS, showVerdict, statusMark } from "../verifier/report.js";
import { MISMATCH, NOT_CHECKED, verdictOf } from "../verifier/verdicts.js";
import { panel } from "./standing.js";

const byId = (id) => panel.querySelector(`#${id}`);

export function showHash(name, hash) {
  const cell = panel.querySelector(`[data-place="${name}"]`);
  Object.assign(cell.querySelector("code"), { textContent: hash, title: hash });
  cell.querySelector("[data-copy]").dataset.copy = hash;
}

export function showPlace({ anchor, round, head }, isOpen) {
  byId("round-name").textContent = isOpen ? gettext("This round") : gettext("Next round");
  panel.querySelector('[data-place="round"]').textContent = round;
  showHash("head", head);
  showHash("anchor", anchor);
}

/** The panel's own line about the round, for the player to hold the board to. */
export function showAccount(sentences) {
  panel.querySelector("[data-account]").textContent = sentences.filter(Boolean).map(say).join(" ");
}

export function showCount(count) {
  const line = panel.querySelector("[data-count]");
  if (line) line.textContent = gettext("This browser counts %(count)s.", { count });
}

/** A new wallet's board has no round yet, and must not keep the last wallet's verdict. */
export function hideVerdict() {
  Object.assign(byId("verdict"), { hidden: true }).dataset.verdict = "";
}

export function giveVerdict(receipt, checks, isNews) {
  const [verdict, status] = [byId("verdict"), verdictOf(checks)];
  showVerdict(verdict, receipt, checks);
  const meaning = verdict.querySelector(".verdict-meaning").textContent;
  if (isNews) announceFinding(`${say(STATUS_WORDS[status])}. ${meaning}`);
  return status;
}

/** Take the last verdict down, so that it is never read as this round's. */
export function awaitVerdict(round, address = "#panel-title") {
  const verdict = byId("verdict");
  verdict.hidden = false;
  verdict.dataset.verdict = "";
  verdict.querySelector(".verdict-status").textContent = gettext("Not checked");
  verdict.querySelector(".verdict-meaning").textContent = "";
  byId("verdict-round").textContent = gettext("Round %(number)s", { number: round ?? "?" });
  byId("receipt-link").href = address;
}

/** On a phone the panel is below the board, so the header repeats its verdict. */
export function showPill(hasNotice) {
  const status = byId("verdict").dataset.verdict;
  const shown = hasNotice && status !== MISMATCH ? NOT_CHECKED : status;
  const pill = document.getElementById("verdict-pill");
  pill.hidden = !shown;
  if (shown) pill.replaceChildren(statusMark(shown));
  if (shown !== status) pill.firstChild.lastChild.textContent = gettext("Notice");
}

/** A practice table can cover the panel while the player guesses, and must do so for the ear too. */
export function announceFinding(text) {
  if (!(isPractice && document.querySelector("[data-covered]"))) announce(text);
}
