// The form for another site's round: from its fields to a claim, and back.

import { filledIn, itemsIn, plainAmount, wholeNumber } from "./forms.js";

const BET_READERS = {
  picks: itemsIn,
  start_card: (text) => itemsIn(text).join(" "),
  moves: itemsIn,
  stake: plainAmount,
  multiplier: plainAmount,
  payout: plainAmount,
};

export function showSchemeFields(form) {
  const wanted = form.elements.scheme.selectedOptions[0].dataset.fields.split(" ");
  for (const part of form.querySelectorAll("[data-field]")) {
    part.hidden = !wanted.includes(part.dataset.field);
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
}

export function readClaim(form) {
  const { scheme, expected, ...given } = filledIn(form);
  const claim = { scheme, inputs: {}, expected: expected && itemsIn(expected) };
  if (!form.elements.client_seed.disabled) claim.inputs.client_seed = "";
  for (const [key, text] of Object.entries(given)) {
    if (!(key in BET_READERS)) claim.inputs[key] = key === "nonce" ? wholeNumber(text) : text;
    else if (text.trim()) claim.bet = { ...claim.bet, [key]: BET_READERS[key](text, key) };
  }
  return claim;
}

/** Put a mended claim where the visitor gave the first, so that the change is there to see. */
export function writeClaim(form, claim) {
  if (form.id === "paste") {
    form.reset();
    form.elements.commitment.value = "";
    form.elements.text.value = JSON.stringify(claim, null, 2);
    return;
  }
  const { scheme, inputs, expected, bet } = claim;
  const values = {
    ...inputs,
    scheme,
    expected: expected?.join(", "),
    picks: bet?.picks?.join(", "),
  };
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && form.elements[key]) form.elements[key].value = value;
  }
  showSchemeFields(form);
}
