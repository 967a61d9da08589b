// The salt is made here, after the commitment is on show, and there is one for each commitment.

import { load, remove, save } from "../site/storage.js";
import { toHex } from "../verifier/fair.js";
import { updateRecord } from "./records.js";
import { panel, standing } from "./standing.js";

// Held from the start, so that no other field with the same id or name can stand in for it.
export const saltField = panel.querySelector("[data-salt]");
const keepBox = panel.querySelector("[data-keep-salt]");

function keptSalt({ game, anchor }) {
  const kept = load(`kept-salt:${game}`);
  // A salt that the house knew before it made the chain would let it pick a losing chain.
  return kept && kept.anchor === anchor ? kept.salt : null;
}

/** The salt of a round that is open can no longer be changed. */
export function fillSalt() {
  const { place, isOpen, salt, series } = standing;
  const record = updateRecord(place, (each) => {
    // The house sets up each series as it likes, so it must not have seen the salt before.
    if (each.series !== series) Object.assign(each, { series, salt: null });
    each.salt ??= keptSalt(place) ?? toHex(crypto.getRandomValues(new Uint8Array(8)));
  });
  Object.assign(saltField, { readOnly: isOpen, value: isOpen ? salt : record.salt });
  if (keepBox) Object.assign(keepBox, { disabled: isOpen, checked: keptSalt(place) !== null });
}

function noteTypedSalt() {
  const [{ place, series }, salt] = [standing, saltField.value];
  updateRecord(place, (record) => Object.assign(record, { series, salt: salt || null }));
  if (salt && keepBox?.checked) save(`kept-salt:${place.game}`, { anchor: place.anchor, salt });
  else remove(`kept-salt:${place.game}`);
}

saltField.addEventListener("input", noteTypedSalt);
saltField.addEventListener("change", () => saltField.value || fillSalt());
keepBox?.addEventListener("input", noteTypedSalt);
