// Plays the draw or the turn of a card, and only then lets the result onto the page.

import { load } from "../site/storage.js";

let playing = null;

export function wantsMotion() {
  const isReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return !load("setting:instant") && !isReduced && !document.hidden;
}

export function finishScene() {
  if (!playing) return;
  const { timer, atEnd } = playing;
  clearTimeout(timer);
  playing = null;
  atEnd();
}

/** A step is { show, milliseconds }. `atEnd` must leave the board right, however many were shown. */
export function playScene(steps, atEnd) {
  playing = { atEnd };
  const next = ([step, ...rest]) => {
    if (!step) return finishScene();
    playing.timer = setTimeout(() => next(rest), step.milliseconds);
    step.show();
  };
  next(wantsMotion() ? steps : []);
}
