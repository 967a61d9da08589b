// How any board feels in the hand: focus, announcements, and the stake's buttons.

import { table } from "../panel/standing.js";
import { announce, on } from "../site/dom.js";
import { MAX_STAKE } from "../verifier/fair.js";
import { parseCents, typedAmount } from "../verifier/reading/amounts.js";

let focused = null;

on("click", "#half, #double", (button) => {
  const field = document.getElementById("stake");
  const stake = field.value.trim() ? parseCents(field.value) : 100n;
  if (stake === null) return field.select();
  const wanted = button.id === "half" ? stake / 2n : stake * 2n;
  // The header's balance, which another tab's play keeps up to date.
  const balance = parseCents(document.querySelector("#balance strong").textContent);
  const limits = [wanted, MAX_STAKE, balance ?? wanted];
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

/** A move that ends a run must not leave the focus on Bet, where Enter would stake again. */
function keepFocus() {
  const now = document.activeElement;
  const isSameControl = now === focused || (now.id === focused?.id && now.value === focused.value);
  if (!focused || isSameControl || (now !== document.body && now.id !== focused.id)) return;
  const next = document.getElementById("stake") ? null : document.getElementById("main-action");
  (next ?? table).focus({ preventScroll: true });
}

on("htmx:beforeRequest", "#play", () => {
  table.ariaBusy = "true";
  focused = table.contains(document.activeElement) ? document.activeElement : null;
});

document.addEventListener("glasshouse:lost", () => table.removeAttribute("aria-busy"));

document.addEventListener("glasshouse:reply", () => {
  table.removeAttribute("aria-busy");
  document.querySelector("#panel .field-error")?.remove();
  table.querySelectorAll("#stake, #salt").forEach(markInvalid);
  keepFocus();
  const invalid = table.querySelector("input[aria-invalid=true]");
  invalid?.closest("details")?.setAttribute("open", "");
  invalid?.focus();
  const news = [...table.querySelectorAll(".toast, .field-error")];
  for (const item of news.length ? news : table.querySelectorAll("[data-announce]")) {
    announce(item.textContent.replace(/\s+/g, " ").trim());
  }
});
