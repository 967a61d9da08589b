// How any board feels in the hand: focus, double clicks, and the stake's buttons.

import { board, shownBalance, table } from "../panel/reading.js";
import { announce, on } from "../site/dom.js";
import { parseCents, typedAmount } from "../verifier/amounts.js";
import { MAX_STAKE } from "../verifier/fair.js";

const DOUBLE_CLICK_MILLISECONDS = 500;
let lastPress = -Infinity;
let hadFocus = false;

// The reply can arrive between the halves of a double click. The second half would then land on a
// fresh board, where the server could not tell it from a second bet.
function guardPress(button, event) {
  const isEcho = event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK_MILLISECONDS;
  if (isEcho || button.ariaDisabled === "true") event.preventDefault();
  else lastPress = event.timeStamp;
}
on("click", "#play [type=submit]:not(#quick-pick, #clear, [form])", guardPress, { capture: true });

on("click", "[data-scale-stake]", (button) => {
  const field = document.getElementById("stake");
  const stake = field.value.trim() ? parseCents(field.value) : 100n;
  if (stake === null) return field.select();
  const wanted = button.dataset.scaleStake === "half" ? stake / 2n : stake * 2n;
  const limits = [wanted, MAX_STAKE, shownBalance() ?? wanted];
  const allowed = limits.reduce((least, each) => (each < least ? each : least));
  field.value = typedAmount(allowed > 0n ? allowed : 1n);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

/** A reply brings the message for a field, but not always the field. */
function markInvalid(field) {
  const error = document.getElementById(`${field.id}-error`);
  field.ariaInvalid = error ? "true" : null;
  if (error) field.setAttribute("aria-describedby", error.id);
  else field.removeAttribute("aria-describedby");
}

on("htmx:beforeRequest", "#play", () => {
  table().ariaBusy = "true";
  hadFocus = table().contains(document.activeElement);
});

on("htmx:afterRequest", "#play", () => table().removeAttribute("aria-busy"));

document.addEventListener("glasshouse:reply", () => {
  document.querySelector("#panel .field-error")?.remove();
  table().querySelectorAll("#stake, #salt").forEach(markInvalid);
  const invalid = table().querySelector("input[aria-invalid=true]");
  if (invalid) invalid.focus();
  else if (hadFocus && document.activeElement === document.body) {
    (document.getElementById("main-action") ?? table()).focus({ preventScroll: true });
  }
  const news = [...table().querySelectorAll(".toast, .field-error")];
  for (const item of news.length ? news : board().querySelectorAll("[data-announce]")) {
    announce(item.textContent.replace(/\s+/g, " ").trim());
  }
});
