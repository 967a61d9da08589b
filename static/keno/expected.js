// What keno's board must show, worked out from the rules.

import { action, field, numbersIn, readField, resultOf } from "../panel/checks/figures.js";
import { gettext } from "../site/text.js";
import { stakeRegions } from "../table/stake.js";
import { readTicket, settle } from "../verifier/rounds/keno.js";
import { amount } from "../verifier/rounds/money.js";
import { boxes, levelButtons } from "./choices.js";
import { cellsOf, LEVELS, shortChance, shortMultiplier, summaryOf } from "./prices.js";

const NUMBERS = Array.from({ length: 40 }, (_, index) => index + 1);
const AUTOPLAY = ["autoplay", "autoplay-tickets", "autoplay-gain", "autoplay-loss"];

// A box lies over its tile, and lights the face that follows it.
const WIRED_BOX =
  '.tiles > label:is([class="tile"], [class="tile is-hit"]):not([for]) > :first-child:not([class])';

export const figureReaders = {
  ".tiles input": (box) => {
    const face = box.nextElementSibling;
    const isOwnFace = face?.className === "tile-face" && face.innerHTML === box.value;
    return box.matches(WIRED_BOX) && isOwnFace ? readField(box) : "–";
  },
};

function headline(receipt) {
  const line = document.getElementById("headline");
  if (line.querySelector(".field-error")) return [];
  if (!line.querySelector(".result")) return [1, 10];
  const ticket = readTicket(receipt);
  const { hits, multiplier, payout } = settle(ticket);
  return [resultOf(receipt), hits, ticket.picks.length, amount(multiplier), amount(payout)];
}

/** The page comes with the last ticket's paytable. Every later one is drawn in the browser. */
function paytable() {
  const count = boxes().filter((box) => box.defaultChecked).length;
  const level = levelButtons().find((button) => button.defaultChecked).value;
  if (!count) return [];
  const cells = cellsOf(level, count);
  const figures = (cell) => [cell.hits, shortMultiplier(cell), ...numbersIn(shortChance(cell))];
  return [...cells.flatMap(figures), ...Object.values(summaryOf(cells)).flatMap(numbersIn)];
}

export function expected({ receipt, isOpen }) {
  // An open round shows its own salt in the player's field, and the next ticket would carry it.
  if (isOpen) throw new Error("A ticket is never left open.");
  return {
    "#headline": headline(receipt),
    ".tiles": NUMBERS.flatMap((number) => [field(`pick-${number}`, number), number]),
    "#paytable": paytable(),
    "#main-action": [action(gettext("Bet"), "b")],
    ".segments": LEVELS.map((level) => field(`level-${level}`, level)),
    "#autoplay": AUTOPLAY.map((id) => field(id)),
    ...stakeRegions(),
  };
}
