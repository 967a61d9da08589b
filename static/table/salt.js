// The salt is made here, after the commitment is on show, and there is one for each commitment.

import { on } from "../site/dom.js";
import { load, remove, save } from "../site/storage.js";
import { toHex } from "../verifier/fair.js";
import { updateRecord } from "./records.js";
import { currentPlace } from "./reading.js";

function keptSalt({ game, anchor }) {
  const kept = load(`kept-salt:${game}`);
  // A salt that the house knew before it made the chain would let it pick a losing chain.
  return kept?.anchor === anchor ? kept.salt : null;
}

/** `openSalt` is the salt of a round that is open, and can no longer be changed. */
export function fillSalt(place, openSalt) {
  const record = updateRecord(place, (each) => {
    each.salt ??= keptSalt(place) ?? toHex(crypto.getRandomValues(new Uint8Array(8)));
  });
  const field = document.getElementById("salt");
  field.readOnly = document.getElementById("keep-salt").disabled = openSalt !== undefined;
  field.value = openSalt ?? record.salt;
  document.getElementById("keep-salt").checked = keptSalt(place) !== null;
}

on("input", "#salt, #keep-salt", () => {
  const place = currentPlace();
  const salt = document.getElementById("salt").value;
  updateRecord(place, (record) => (record.salt = salt || null));
  if (salt && document.getElementById("keep-salt").checked) {
    save(`kept-salt:${place.game}`, { anchor: place.anchor, salt });
  } else {
    remove(`kept-salt:${place.game}`);
  }
});

on("change", "#salt", (field) => field.value || fillSalt(currentPlace()));
