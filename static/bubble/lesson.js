import { on } from "../site/dom.js";

// A reply replaces the whole lesson, and the text above the reader may change its length.
let place = null;

on("input", "[type=range]", (slider) => {
  document.querySelector(`output[for="${slider.id}"]`).value = slider.value;
});

on("input", ".moves-it", ({ form }) => {
  // The answers on show are for other inputs now. The reply brings a form without this mark.
  form.classList.add("is-outdated");
  // A reply that is still on its way would put the slider back where it was.
  htmx.trigger(form, "htmx:abort");
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { submitter, target } = detail.requestConfig.triggeringEvent;
  const { id } = submitter?.closest("li") ?? target;
  const top = document.getElementById(id).getBoundingClientRect().top;
  place = { id, top, isReveal: Boolean(submitter) };
});

document.addEventListener("htmx:afterSwap", () => {
  const used = document.getElementById(place.id);
  window.scrollBy({ top: used.getBoundingClientRect().top - place.top, behavior: "instant" });
  // A reveal removes its button, so the focus goes to the answer that took its place.
  const reveal = place.isReveal && used.querySelector(".reveal");
  if (!reveal) return;
  reveal.focus({ preventScroll: true });
  reveal.firstElementChild.scrollIntoView({ block: "nearest" });
});
