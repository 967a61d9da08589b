import { on } from "../site/dom.js";

on("input", "[type=range]", (slider) => {
  document.querySelector(`output[for="${slider.id}"]`).value = slider.value;
  // A reply that is still on its way would put the slider back where it was.
  htmx.trigger(slider.form, "htmx:abort");
});

// A reveal removes its button, so the focus goes to what was revealed.
document.addEventListener("htmx:afterSwap", () => {
  if (document.activeElement === document.body) document.getElementById("latest")?.focus();
});
