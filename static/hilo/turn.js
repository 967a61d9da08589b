// Turns the new card over before the board says what came of it.

import { element, symbol } from "../site/dom.js";
import { cue } from "../table/sounds.js";

const TURN_MILLISECONDS = 320;

function cardFace([rank, suit]) {
  const pips = () => [rank.replace("T", "10"), symbol(`suit-${suit}`)];
  const corner = () => element("span", { class: "card-corner" }, pips());
  const classes = `card is-large suit-${suit}`;
  return element("span", { class: classes, "aria-hidden": true }, pips(), corner(), corner());
}

function turn(card) {
  const deck = document.querySelector(".deck");
  deck?.classList.remove("is-over");
  deck?.querySelector(".turned")?.remove();
  deck?.append(element("span", { class: "turned is-turning" }, cardFace(card)));
  cue("card");
}

export function sceneFor(before, after) {
  const { cards } = (after.isOpen ? after.stated : after.receipt) ?? {};
  const isCashOut = before.isOpen && cards?.length === before.stated.cards?.length;
  const card = String(cards?.at?.(-1));
  const isCard = /^[2-9TJQKA][cdhs]$/.test(card);
  return isCard && !isCashOut ? [{ show: () => turn(card), milliseconds: TURN_MILLISECONDS }] : [];
}
