// Runs a board: each action is written down and sent, and each reply is shown and then checked.
// docs/code.md lists the events that tell the other scripts how far an action has come.

import "../table/controls.js";
import "../table/keys.js";
import "../table/presses.js";
import "../table/recent.js";
import { on, tell } from "../site/dom.js";
import { OUTDATED } from "../site/site.js";
import { finishScene, playScene } from "../table/scene.js";
import { ACCEPTED, LOST, REFUSED } from "../verifier/checks/witness.js";
import { boardArrived, queue } from "./checks/review.js";
import { outcomeOf, prepare } from "./requests.js";
import { moveTo, panel, readStanding, standing } from "./standing.js";

// The request that is on its way.
let sending = null;

function send(game, event) {
  const button = event.detail.triggeringEvent?.submitter;
  // Motion never holds a player up. If its end takes the button away, the press was for the old board.
  finishScene();
  const action = button?.isConnected && game.actionFor(button, standing);
  if (!action) return event.preventDefault();
  sending = prepare(event.detail, standing, action);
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

/** The swap is put off until the balls have landed or the card has turned. */
function receive(game, { detail }) {
  if (detail.requestConfig.elt.id !== "play" || !detail.shouldSwap) return;
  detail.shouldSwap = false;
  const reply = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const [request, after] = [sending, readStanding(reply)];
  if (!after) return htmx.trigger(detail.target, "htmx:sendError");
  sending = null;
  const outcome = outcomeOf(game, request, detail.xhr.status, after);
  request.settle(outcome);
  const isAccepted = outcome.fate === ACCEPTED;
  const isRefill = request.path === "refill/" && detail.xhr.status === 200;
  tell("received", after);
  playScene((isAccepted && game.sceneFor?.(request.before, after, reply)) || [], () => {
    htmx.swap("#play", detail.serverResponse, { swapStyle: "none" });
    moveTo(after);
    boardArrived(game, after, { ...request, isAccepted, isRefill });
    tell("reply", { isAccepted });
  });
}

function giveUp({ detail }) {
  if (!sending) return;
  const fate = detail?.xhr.status === OUTDATED ? REFUSED : LOST;
  // A browser that knows itself to be offline knows that the house had no part in it.
  sending.settle(navigator.onLine ? { fate } : { fate, isValid: false });
  sending = null;
  tell("lost");
  queue(() => tell("checked", { answered: null, receipt: null, status: null }));
}

function keepOutOfThePanel(event) {
  if (panel.contains(event.target) || event.target.contains(panel)) event.preventDefault();
}

/**
 * A game gives:
 * - `actionFor(button, standing)`, what a press sends, as requests.js describes;
 * - `describe(standing, record)`, the sentences of the panel's own line about the round;
 *
 * and, where they apply:
 * - `readOpen(standing)`, an open round's `bet`, its `moves`, and whatever else has been `seen`;
 * - `termsOf(standing)`, the part of a bet that the house sets;
 * - `findBrokenTerms(record, standing)` and `noticeChanges(standing)`, to hold the house to those;
 * - `costOfMissing(attempt)`, what an action that was never played would have won, for refusals.js;
 * - `sceneFor(before, after, reply)`, steps for scene.js to play before the result is shown.
 */
export function startPanel(game) {
  if (!standing) throw new Error("The page has no statement that can be read.");
  on("htmx:configRequest", "#play", (_form, event) => sendOrCancel(game, event));
  on("htmx:afterRequest", "#play", (_form, event) => giveUp(event));
  document.addEventListener("htmx:beforeSwap", (event) => receive(game, event));
  document.addEventListener("htmx:oobBeforeSwap", keepOutOfThePanel);
  addEventListener("pagehide", giveUp);
  addEventListener("pagehide", finishScene);
  boardArrived(game, standing, { askedAt: Date.now() - performance.now() });
  tell("start");
  document.documentElement.dataset.recording = "";
}
