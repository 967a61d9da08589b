// Steps through a hand. The server has drawn every frame, and one is on show at a time.

import { on } from "../site/dom.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
const frames = [...document.querySelectorAll(".replay-frame")];
const slider = document.getElementById("replay-step");

function show(step) {
  slider.value = step;
  for (const [index, frame] of frames.entries()) frame.hidden = index !== slider.valueAsNumber;
  const caption = frames[slider.valueAsNumber].dataset.caption;
  document.getElementById("replay-caption").textContent = caption;
  slider.setAttribute("aria-valuetext", caption);
}

on("input", "#replay-step", () => show(slider.valueAsNumber));
on("click", "[data-steps]", ({ dataset }) => show(slider.valueAsNumber + Number(dataset.steps)));

document.addEventListener("keydown", (event) => {
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
  const usesArrows = event.target.matches("input, textarea, select, [tabindex='0']");
  if (event.key in KEYS && isPlain && !usesArrows) show(slider.valueAsNumber + KEYS[event.key]);
});

// A browser may have restored the slider from before a reload.
show(slider.valueAsNumber);
