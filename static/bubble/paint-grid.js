// Sets a whole range on a grid of checkboxes: by the slider, by dragging, or by the arrow keys.

import { on } from "../site/dom.js";
import { localNumber } from "../site/text.js";

const SIDE = 13;
const STRIDE_PIXELS = 6;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };
const boxes = [...document.querySelectorAll("#paint [name=hand]")];
const slider = document.getElementById("width");

// A drag: its first box, what it makes of each box, how they all were, and where it has got to.
let stroke = null;

function showShare() {
  const chosen = boxes.filter((box) => box.checked);
  const percent = chosen.reduce((sum, box) => sum + Number(box.dataset.percent), 0);
  document.querySelector("#paint output").value = `${localNumber(percent.toFixed(1))}%`;
}

/** The grid is one stop for the Tab key, not 169. */
function stopAt(current) {
  for (const box of boxes) box.tabIndex = box === current ? 0 : -1;
}

/** A quick swipe reports only a few points, several cells apart. */
function boxesOnTheWayTo(x, y) {
  const strides = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / STRIDE_PIXELS);
  const shares = Array.from({ length: strides }, (_, index) => (index + 1) / strides);
  const along = (from, to, share) => from + (to - from) * share;
  return shares
    .map((share) => document.elementFromPoint(along(stroke.x, x, share), along(stroke.y, y, share)))
    .filter((each) => boxes.includes(each));
}

on("input", "#width", () => {
  for (const box of boxes) box.checked = Number(box.dataset.stronger) < slider.valueAsNumber;
  showShare();
});
on("change", "#paint [name=hand]", showShare);
on("focusin", "#paint [name=hand]", stopAt);
on("keydown", "#paint [name=hand]", (box, event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  boxes[boxes.indexOf(box) + STEPS[event.key]]?.focus();
});
on("pointerdown", "#paint [name=hand]", (box, { clientX, clientY }) => {
  const before = boxes.map((each) => each.checked);
  stroke = { first: box, checked: !box.checked, before, x: clientX, y: clientY };
});
// A tap is left to the checkbox itself, so painting begins only on reaching a second one.
on("pointermove", "#paint", (_form, { clientX, clientY }) => {
  if (!stroke) return;
  for (const box of boxesOnTheWayTo(clientX, clientY)) {
    if (box !== stroke.first) box.checked = stroke.first.checked = stroke.checked;
  }
  Object.assign(stroke, { x: clientX, y: clientY });
  showShare();
});
document.addEventListener("pointerup", () => {
  stroke = null;
});
// The browser has taken the gesture for a scroll, so the finger was never painting.
document.addEventListener("pointercancel", () => {
  if (!stroke) return;
  for (const [index, box] of boxes.entries()) box.checked = stroke.before[index];
  stroke = null;
  showShare();
});

if (slider) {
  stopAt(boxes[0]);
  showShare();
  // After Back, the browser ticks the boxes again and tells no one.
  addEventListener("pageshow", showShare);
}
