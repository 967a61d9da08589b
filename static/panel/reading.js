// Reads what the house has put on the page. All of it is a claim, which other modules test.

import { decimalText } from "../verifier/fair.js";
import { parseCents } from "../verifier/reading/amounts.js";
import { isObject } from "../verifier/reading/fields.js";
import { receiptIn } from "../verifier/receipt-marks.js";
import { GAMES } from "../verifier/rounds/known.js";
import { figuresIn } from "./checks/figures.js";

// Just those that outlast cleaning, so that a reply reads the same before and after it is shown.
const FIELD = ":scope > input[type=hidden]";

export const table = () => document.getElementById("table");
export const board = () => document.getElementById("board");

function parsed(json, isSound, otherwise) {
  try {
    const value = JSON.parse(json);
    return isSound(value) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * Where the house says that the player stands. `stated` is the game's own account of the round
 * that is open, or of the terms for the next, and `receipt` is the last round's. A game whose rounds
 * belong together names their `series`, and may have `promised` more than the commitment.
 */
export function readStanding(source = document.getElementById("place")) {
  const { anchor, round, wallet, salt, stated, series } = source.dataset;
  const head = source.querySelector(`${FIELD}[name=head]`)?.value;
  const promised = [...source.querySelectorAll(`${FIELD}[data-promise]`)];
  const last = source.querySelector(":scope > a[data-receipt]");
  const [{ game }, isOpen] = [table().dataset, "open" in source.dataset];
  return {
    place: { game, anchor, round: Number(round), head, wallet },
    step: isOpen ? Number(source.querySelector(`${FIELD}[name=step]`)?.value) : 0,
    isOpen,
    salt: parsed(salt, (value) => typeof value === "string", ""),
    series: GAMES[game].placeInSeries && series,
    promised: Object.fromEntries(promised.map(({ name, value }) => [name, value])),
    stated: parsed(stated, isObject, {}),
    hasReceipt: last !== null,
    receipt: last && receiptIn(last),
    receiptAddress: last?.pathname,
  };
}

/** Cents, or null unless the header shows exactly one amount. */
export function shownBalance() {
  const figures = figuresIn(document.getElementById("balance"));
  return figures.length === 1 ? parseCents(figures[0]) : null;
}

export function shownCard(item) {
  const rank = item.querySelector(".card-rank")?.textContent.replace("10", "T");
  return `${rank}${item.querySelector("use")?.getAttribute("href")?.at(-1)}`;
}

export function shownAmount(item) {
  const cents = parseCents(item.textContent);
  return cents === null ? item.textContent : decimalText(cents);
}

/** Each [name, value] that a receipt must agree with. A name's first word picks its reader. */
export function shownItems(readers) {
  return [...board().querySelectorAll("[data-shown]")].map((item) => {
    const name = item.dataset.shown;
    const kind = name.split(" ")[0];
    return [name, String(Object.hasOwn(readers, kind) ? readers[kind](item) : item.textContent)];
  });
}
