// The salt is made here, after the commitment is on show, and there is one for each commitment.

import { on } from "../site/dom.js";
import { load, remove, save } from "../site/storage.js";
import { toHex } from "../verifier/fair.js";
import { readStanding } from "./reading.js";
import { updateRecord } from "./records.js";

const byId = (id) => document.querySelector(`#panel #${id}`);

function keptSalt({ game, anchor }) {
  const kept = load(`kept-salt:${game}`);
  // A salt that the house knew before it made the chain would let it pick a losing chain.
  return kept && kept.anchor === anchor ? kept.salt : null;
}

/** The salt of a round that is open can no longer be changed. */
export function fillSalt({ place, isOpen, salt, series }) {
  const record = updateRecord(place, (each) => {
    // The house sets up each series as it likes, so it must not have seen the salt before.
    if (each.series !== series) Object.assign(each, { series, salt: null });
    each.salt ??= keptSalt(place) ?? toHex(crypto.getRandomValues(new Uint8Array(8)));
  });
  byId("salt").readOnly = isOpen;
  byId("salt").value = isOpen ? salt : record.salt;
  const keep = byId("keep-salt");
  if (keep) Object.assign(keep, { disabled: isOpen, checked: keptSalt(place) !== null });
}

on("input", "#salt, #keep-salt", () => {
  const { place, series } = readStanding();
  const salt = byId("salt").value;
  updateRecord(place, (record) => Object.assign(record, { series, salt: salt || null }));
  if (salt && byId("keep-salt")?.checked) {
    save(`kept-salt:${place.game}`, { anchor: place.anchor, salt });
  } else {
    remove(`kept-salt:${place.game}`);
  }
});

on("change", "#salt", (field) => field.value || fillSalt(readStanding()));
