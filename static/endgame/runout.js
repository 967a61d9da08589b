// Plays a hand out on a copy of the new table, beat by beat, before its result is let in.

import { on } from "../site/dom.js";
import { finishScene } from "../table/scene.js";
import { cue } from "../table/sounds.js";

const LAST_BEAT = 20;
// What arrives in a beat decides its sound, and how long it is given.
const PACES = [
  { arrives: ".community > span", sound: "card", milliseconds: 850 },
  { arrives: ".seat-chance", sound: "card", milliseconds: 950 },
  { arrives: ".is-all-in", sound: "hit", milliseconds: 520 },
  { arrives: ".hole > span", sound: "card", milliseconds: 420 },
  { arrives: ".seat-state", sound: "ball", milliseconds: 200 },
];

function showBeat(felt, beat) {
  for (const item of felt.querySelectorAll("[data-from]")) {
    const [from, until] = [item.dataset.from, item.dataset.until || Infinity].map(Number);
    item.toggleAttribute("data-off", beat < from || beat >= until);
    item.classList.toggle("is-new", beat === from);
  }
  const old = document.querySelector("#board .poker-table");
  if (old !== felt) old?.replaceWith(felt);
  document.querySelector("#board .stage")?.classList.add("is-playing");
}

function stepsAt(felt, beat) {
  const pace = PACES.find(({ arrives }) => felt.querySelector(`${arrives}[data-from="${beat}"]`));
  const show = () => {
    showBeat(felt, beat);
    cue(pace.sound);
  };
  return pace ? [{ show, milliseconds: pace.milliseconds }] : [];
}

export function sceneFor(before, after, reply) {
  const felt = reply.querySelector(".poker-table");
  if (!felt) return [];
  // The page's own beat is the last so far of an open hand, and the result of one that is over.
  const end = Math.min(Number(felt.dataset.beat) + Number(after.isOpen), LAST_BEAT);
  const start = before.isOpen ? before.stated.hero + 1 : 0;
  const beats = Array.from({ length: end - start }, (_, index) => start + index);
  return beats.flatMap((beat) => stepsAt(felt, beat));
}

on("click", ".is-playing .poker-table", finishScene);

document.addEventListener("glasshouse:reply", ({ detail }) => {
  if (!detail.isAccepted) return;
  if (document.querySelector(".prompt .is-won")) cue("win");
  else if (document.querySelector(".is-hero .is-out")) cue("loss");
});
