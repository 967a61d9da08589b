// Where the house says that the player stands. It comes as one block of JSON in each page and reply
// (games/table/boards/statement.py writes it), and it is all that the panel ever reads of a board.

import {
  isObject,
  readDecimal,
  readHash,
  readInteger,
  readText,
} from "../verifier/reading/fields.js";
import { ifReadable } from "../verifier/verdicts.js";

export const table = document.getElementById("table");
export const panel = table.querySelector(":scope > [data-panel]");

function standingFrom(data) {
  const stated = isObject(data.stated) ? data.stated : {};
  const isOpen = (data.salt ?? null) !== null;
  return {
    place: {
      game: table.dataset.game,
      anchor: readHash(data, "anchor"),
      round: readInteger(data, "round"),
      head: readHash(data, "head"),
      wallet: readText(data, "wallet"),
    },
    // How many entries the wallet's ledger has, and the cents that they add up to.
    entries: readInteger(data, "entries"),
    balance: readDecimal(data, "balance"),
    isOpen,
    salt: isOpen ? readText(data, "salt") : null,
    step: stated.moves?.length ?? 0,
    // The game's own account of the round that is open, or of the terms for the next.
    stated,
    series: data.series,
    promised: { ...data.promised },
    // Of the last round that was settled.
    receipt: data.receipt ?? null,
    receiptAddress: data.receipt_address,
  };
}

/** `source` is the page or a reply. Undefined if it has no statement that can be read. */
export function readStanding(source) {
  try {
    const data = JSON.parse(source.querySelector("#place").dataset.statement);
    return ifReadable(() => standingFrom(data));
  } catch {
    return undefined;
  }
}

/** The standing of the board that is on show. */
export let standing = readStanding(table);

export function moveTo(next) {
  standing = next;
}
