// Runs a board: each action is written down and sent, and each reply is cleaned, shown and checked.

import "../table/controls.js";
import "../table/keys.js";
import "../table/presses.js";
import "../table/recent.js";
import { on } from "../site/dom.js";
import { finishScene, isScenePlaying, playScene } from "../table/scene.js";
import { ACCEPTED, LOST } from "../verifier/checks/witness.js";
import { noteBusy } from "./checks/balance.js";
import { boardArrived, markRecent, queue, reviewBalance } from "./checks/review.js";
import { board, readStanding } from "./reading.js";
import { cleanPage, copier, partsNamed, swapIn, takeReply } from "./replies.js";
import { canAfford, fateOf, prepare } from "./requests.js";

const UNDER_THE_BOARD = ["balance", "recent-rounds", "totals"];
const AROUND_THE_BOARD = ["place", "toast", ...UNDER_THE_BOARD];
let sending = null;
let hasPlayedSinceAsking = false;
let refreshAskedAt = 0;

function tell(name, detail) {
  document.dispatchEvent(new CustomEvent(`glasshouse:${name}`, { detail }));
}

const isBusy = () => sending !== null || isScenePlaying();

function finish() {
  queue(() => isBusy() || noteBusy(false));
}

function send(game, event) {
  const button = event.detail.triggeringEvent?.submitter;
  // Motion never holds a player up. If its end takes the button away, the press was for the old board.
  finishScene();
  const standing = readStanding();
  const action = button?.isConnected && game.actionFor(button, standing);
  if (!action) return event.preventDefault();
  sending = prepare(event.detail, standing, action);
  hasPlayedSinceAsking = true;
  noteBusy(true);
}

/** After an error htmx would go on to post the form's own fields, with nothing written down. */
function sendOrCancel(game, event) {
  try {
    send(game, event);
  } catch (error) {
    event.preventDefault();
    throw error;
  }
}

function show(game, parts, { standing, sent, settle, askedAt }, isAccepted) {
  swapIn(parts);
  // Another device may have spent the money, and then the house is right to refuse.
  if (!isAccepted && !canAfford(sent ?? {})) settle({ isValid: false });
  const roots = partsNamed([...game.parts, "toast"]);
  boardArrived(game, { roots, askedAt, isRefusal: !isAccepted, accepted: isAccepted && standing });
  finish();
  tell("reply", { isAccepted });
}

function receive(game, event) {
  const parts = takeReply(event, [...game.parts, ...AROUND_THE_BOARD]);
  if (!parts) return;
  const asked = sending;
  sending = null;
  const after = readStanding(parts.find(({ id }) => id === "place"));
  const fate = asked.plays ? fateOf(event.detail.xhr.status, asked.standing, after) : null;
  asked.settle({ fate });
  const isAccepted = fate === ACCEPTED;
  const steps = (isAccepted && game.sceneFor?.(asked.standing, after, copier(parts))) || [];
  tell("received", after);
  playScene(steps, () => show(game, parts, asked, isAccepted));
}

function giveUp() {
  if (!sending) return;
  sending.settle({ fate: LOST });
  sending = null;
  finish();
  tell("lost");
  queue(() => tell("checked", { answered: null, receipt: null, status: null }));
}

function refresh(event) {
  const isChart = event.target.id === "redraw";
  const parts = takeReply(event, isChart ? ["chart"] : UNDER_THE_BOARD) ?? [];
  // It may be older than the reply to that action.
  if (hasPlayedSinceAsking && !isChart) return tell("behind");
  swapIn(parts);
  markRecent();
  if (!isChart) reviewBalance(refreshAskedAt);
  tell("refreshed");
}

/**
 * A game gives:
 * - `parts`, the ids in its board that a reply may replace;
 * - `actionFor(button, standing)`, what a press sends, as requests.js describes;
 * - `expected(standing)` and any `figureReaders`, what its board must show, for figures.js;
 * - `readers`, for the `data-shown` items that its receipt must agree with;
 * - `claimsOf(stated, standing)`, an open round's `bet` and `moves`, and anything else `seen`;
 * - `checkTerms(record, standing)`, to set `record.misled` if the house has gone back on a promise;
 * - `sceneFor(before, after, copyOf)`, any steps for scene.js to play before a result is shown.
 */
export function startPanel(game) {
  cleanPage(["board", "chart", ...AROUND_THE_BOARD]);
  on("htmx:configRequest", "#play", (_form, event) => sendOrCancel(game, event));
  on("htmx:beforeOnLoad", "#play", (_form, event) => receive(game, event));
  on("htmx:afterRequest", "#play", giveUp);
  addEventListener("pagehide", giveUp);
  addEventListener("pagehide", finishScene);
  on("htmx:beforeRequest", "#recent", (recent, { target }) => {
    if (target === recent) [hasPlayedSinceAsking, refreshAskedAt] = [isBusy(), Date.now()];
  });
  on("htmx:beforeOnLoad", "#recent", (_recent, event) => refresh(event));
  const roots = [board(), ...partsNamed(["toast"])];
  boardArrived(game, { roots, askedAt: performance.timeOrigin, isRefusal: false, accepted: false });
  tell("start");
  document.documentElement.dataset.recording = "";
}
