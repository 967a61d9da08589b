// Reads the board as the player sees it.

import { parseCents } from "../verifier/amounts.js";
import { decimalText } from "../verifier/fair.js";

export const table = () => document.getElementById("table");
export const board = () => document.getElementById("board");
export const placeElement = () => document.getElementById("place");

export function currentPlace() {
  const { anchor, round } = placeElement().dataset;
  const head = placeElement().querySelector("[name=head]").value;
  return { game: table().dataset.game, anchor, round: Number(round), head };
}

export function shownBalance() {
  return parseCents(document.querySelector("#balance strong").textContent);
}

export function shownCard(item) {
  const rank = item.querySelector(".card-rank").textContent.replace("10", "T");
  return rank + item.querySelector("use").getAttribute("href").at(-1);
}

export function shownAmount(item) {
  const cents = parseCents(item.textContent);
  return cents === null ? item.textContent : decimalText(cents);
}

/** Each [name, value] that a receipt must agree with. A name's first word picks its reader. */
export function shownItems(readers) {
  return [...board().querySelectorAll("[data-shown]")].map((item) => {
    const name = item.dataset.shown;
    return [name, readers[name.split(" ")[0]]?.(item) ?? item.textContent.trim()];
  });
}

export function stakeIn(fields) {
  return decimalText(parseCents(fields.get("stake")) ?? 0n);
}
