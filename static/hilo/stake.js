// While a run is open the field shows its stake. One typed meanwhile is kept for the next bet.

import { standing } from "../panel/standing.js";
import { parseCents, typedAmount } from "../verifier/reading/amounts.js";

let nextStake = null;

function showStake() {
  const { isOpen, stated } = standing;
  const field = document.getElementById("stake");
  if (isOpen) {
    nextStake ??= field.value;
    field.value = typedAmount(parseCents(String(stated.stake)) ?? 0n);
  } else {
    field.value = nextStake ?? field.value;
    nextStake = null;
  }
  for (const control of document.querySelectorAll(".stake :is(input, button)")) {
    control.disabled = isOpen;
  }
}

document.addEventListener("glasshouse:start", showStake);
document.addEventListener("glasshouse:reply", showStake);
