// A second press never does a second thing. A reply can arrive between the halves of a double click,
// and the second half would land on a fresh board, where the server could not tell it from a choice.

import { on } from "../site/dom.js";

const ECHO_MILLISECONDS = 500;
const SLOW_MILLISECONDS = 300;
const ACTING = "#play [type=submit]:not(#quick-pick, #clear), #repeat, #autoplay-toggle";
let lastClick = -Infinity;
let lastKey = -Infinity;
let isKeyUnanswered = false;
let didLastClickAct = false;
let isFinger = false;
let unanswered = null;
let answeredLate = null;

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isEcho({ detail, timeStamp }) {
  // Not every phone counts taps. Someone who goes on clicking means it, and is held only to a pace.
  const isPaced = detail > 2 || (isFinger && detail > 0);
  return detail === 2 || (isPaced && timeStamp - lastClick < ECHO_MILLISECONDS);
}

/** After a wait, another action has come up under a pointer that has not moved. */
function isImpatient({ action, x, y, timeStamp }) {
  if (!answeredLate || action === answeredLate.action) return false;
  const isStill = Math.hypot(x - answeredLate.x, y - answeredLate.y) < (isFinger ? 30 : 8);
  return isStill && timeStamp - answeredLate.timeStamp < ECHO_MILLISECONDS;
}

function guardClick(target, event) {
  const button = target.closest(ACTING);
  const { x, y, timeStamp, detail } = event;
  const press = button && detail && { action: button.dataset.key ?? button.id, x, y, timeStamp };
  // Refill goes when it is pressed, and another control slides under the pointer.
  const isStray = (didLastClickAct && detail === 2) || (press && isImpatient(press));
  if (isStray || (button && (isEcho(event) || button.ariaDisabled === "true")))
    return refuse(event);
  // Autoplay's own presses must not hold back a tap on Stop.
  if (!event.isTrusted) return;
  didLastClickAct = Boolean(button);
  if (button) lastClick = timeStamp;
  unanswered ||= press;
}

function guardKey(control, event) {
  if (event.key !== "Enter" && (event.key !== " " || control.matches("input"))) return;
  if (event.repeat || event.timeStamp - lastKey < ECHO_MILLISECONDS) return refuse(event);
  lastKey = event.timeStamp;
  isKeyUnanswered = true;
}

/** Enter in any field would press the form's first button. Only the stake field may do that. */
function enterField(field, event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (field.matches("[type=checkbox], [type=radio]") && !event.repeat) field.click();
}

on("pointerdown", "#table", (_table, { pointerType }) => {
  isFinger = pointerType === "touch";
});
on("click", "#table *", guardClick, { capture: true });
on("keydown", `${ACTING}, #stake`, guardKey, { capture: true });
on("keydown", "#table :is(input:not(#stake), select)", enterField);

// On a slow link the second press is an impatient one, and comes at about the time of the reply.
document.addEventListener("glasshouse:reply", ({ timeStamp }) => {
  if (isKeyUnanswered) lastKey = timeStamp;
  isKeyUnanswered = false;
  const isLate = unanswered && timeStamp - unanswered.timeStamp > SLOW_MILLISECONDS;
  answeredLate = isLate && { ...unanswered, timeStamp };
  unanswered = null;
});
on("input", "#table", () => {
  lastKey = -Infinity;
  unanswered = answeredLate = null;
});
