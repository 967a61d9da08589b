// Reads the board as the player sees it, and a form as it is about to be sent.

import { decimalText } from "../verifier/fair.js";
import { readDecimal } from "../verifier/fields.js";
import { ifReadable } from "../verifier/verdicts.js";
import { parseCents } from "../verifier/amounts.js";

export function board() {
  return document.getElementById("board");
}

export function currentPlace() {
  const text = (name) => board().querySelector(`[data-place="${name}"] code`).textContent;
  const round = Number(board().querySelector('[data-place="round"]').textContent);
  return { game: board().dataset.game, anchor: text("anchor"), round, head: text("head") };
}

function shownValue(item) {
  const suit = item.querySelector("use[href^='#suit-']");
  if (suit)
    return (
      item.querySelector(".card-rank").textContent.replace("10", "T") +
      suit.getAttribute("href").at(-1)
    );
  if (item.dataset.shown !== "payout") return item.value ?? item.textContent.trim();
  const cents = parseCents(item.textContent);
  return cents === null ? item.textContent : decimalText(cents);
}

/** Every card, ball and amount on the board that a receipt must agree with, as [name, value]. */
export function shownItems() {
  return [...board().querySelectorAll("[data-shown]")].map((item) => [
    item.dataset.shown,
    shownValue(item),
  ]);
}

export function betIn(fields) {
  const bet = { salt: fields.get("salt") };
  if (fields.has("stake")) bet.stake = decimalText(parseCents(fields.get("stake")) ?? 0n);
  if (fields.has("rtp"))
    bet.rtp = decimalText(
      ifReadable(() => readDecimal({ rtp: fields.get("rtp") }, "rtp", 4)) ?? 0n,
      4,
    );
  if (fields.has("level")) {
    bet.level = fields.get("level");
    bet.picks = fields
      .getAll("picks")
      .sort((one, other) => one - other)
      .join(", ");
  }
  return bet;
}
