// The ticket that the controls hold.

import { LEVELS } from "./prices.js";

export const MAX_PICKS = 10;
export const boxes = () => [...document.querySelectorAll("#board .tiles input")];
export const levelButtons = () => [...document.querySelectorAll("#board .segments input")];

export function chosenTicket() {
  return {
    level: LEVELS[levelButtons().findIndex((button) => button.checked)] ?? LEVELS[0],
    picks: boxes().flatMap((box, index) => (box.checked ? [index + 1] : [])),
  };
}
