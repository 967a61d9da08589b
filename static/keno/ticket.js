// Filling in a ticket, with no round trip: picks, the level, and the paytable that follows them.

import { wasLastSent } from "../panel/requests.js";
import { standing, table } from "../panel/standing.js";
import { announce, on, tell } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { finishScene } from "../table/scene.js";
import { typedAmount } from "../verifier/reading/amounts.js";
import { boxes, chosenTicket, levelButtons, MAX_PICKS } from "./choices.js";
import { clearDraw, lastTicket } from "./draw.js";
import { showPaytable } from "./paytable.js";

const COLUMNS = 8;

const picked = () => boxes().filter((box) => box.checked);

function setHeadline(text) {
  document.getElementById("headline").textContent = text;
  document.querySelector(".tiles").removeAttribute("aria-describedby");
}

function showCount() {
  const count = Math.min(picked().length, MAX_PICKS);
  setHeadline(
    count
      ? gettext("Picked: %(count)s of 10", { count })
      : gettext("Pick 1 to 10 numbers. Ten balls are drawn."),
  );
}

function showTicket() {
  const { level, picks } = chosenTicket();
  showPaytable({ level, picks: picks.slice(0, MAX_PICKS) });
  showCount();
  clearDraw();
  tell("ticket");
}

function setPicks(numbers) {
  for (const box of boxes()) box.checked = numbers.includes(boxes().indexOf(box) + 1);
  showTicket();
  announce(
    numbers.length
      ? [...numbers].sort((one, other) => one - other).join(", ")
      : gettext("Cleared."),
  );
}

function randomNumbers(count) {
  const keys = crypto.getRandomValues(new Uint32Array(boxes().length));
  const shuffled = boxes()
    .map((_, index) => index + 1)
    .sort((one, other) => keys[one - 1] - keys[other - 1]);
  return shuffled.slice(0, count);
}

on("change", ".tile input, .segments input", (input) => {
  const isOneTooMany = input.checked && picked().length > MAX_PICKS;
  if (isOneTooMany) input.checked = false;
  showTicket();
  if (!isOneTooMany) return;
  setHeadline(gettext("Ten is the most. Unpick one first."));
  announce(gettext("Ten is the most. Unpick one first."));
});

on("click", "#quick-pick, #clear", (button, event) => {
  event.preventDefault();
  setPicks(
    button.id === "clear" ? [] : randomNumbers(Math.min(picked().length || MAX_PICKS, MAX_PICKS)),
  );
});

on("click", "#repeat", () => {
  finishScene();
  // Until the reply comes, the last ticket on show is the one before.
  if (table.ariaBusy === "true") return;
  const { stake, level, picks } = lastTicket();
  document.getElementById("stake").value = typedAmount(stake);
  document.getElementById(`level-${level}`).checked = true;
  setPicks(picks);
  // Any other is only the house's word for what was played, so the player sees it first.
  if (wasLastSent(standing)) document.getElementById("main-action").click();
});

// The grid is one stop for the Tab key, and the arrows move about in it.
function makeTabStop(chosen) {
  for (const box of boxes()) box.tabIndex = box === chosen ? 0 : -1;
}

on("focusin", ".tile input", makeTabStop);

on("keydown", ".tile input", (box, event) => {
  const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }[event.key];
  if (!offset) return;
  event.preventDefault();
  boxes()[boxes().indexOf(box) + offset]?.focus();
});

document.addEventListener("glasshouse:start", () => {
  makeTabStop(boxes()[0]);
  // On a slow link, the player may have picked before this script came.
  const isChanged = (input) => input.checked !== input.defaultChecked;
  if ([...boxes(), ...levelButtons()].some(isChanged)) showTicket();
});

document.addEventListener("glasshouse:reply", () => {
  document.getElementById("repeat").disabled = !lastTicket();
  // The player may have gone on picking while the request was on its way.
  const isOutdated =
    document.getElementById("picks-error") && picked().length && picked().length <= MAX_PICKS;
  if (isOutdated || !document.querySelector("#headline :is(.result, .field-error)")) showCount();
  const grid = document.querySelector(".tiles");
  if (document.getElementById("picks-error")) grid.setAttribute("aria-describedby", "picks-error");
  else grid.removeAttribute("aria-describedby");
});
