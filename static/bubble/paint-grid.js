// Sets a whole range on a grid of checkboxes: by the slider, by dragging, or by the arrow keys.

import { on } from "../site/dom.js";
import { localNumber } from "../site/text.js";

const SIDE = 13;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };
const boxes = [...document.querySelectorAll("#paint [name=hand]")];
const slider = document.getElementById("width");

// The box where a drag began, and what the drag makes of each box that it crosses.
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
on("pointerdown", "#paint [name=hand]", (box) => {
  stroke = { first: box, checked: !box.checked };
});
// A tap is left to the checkbox itself, so painting begins only on reaching a second one.
on("pointermove", "#paint", (_form, { clientX, clientY }) => {
  const box = stroke && document.elementFromPoint(clientX, clientY);
  if (!boxes.includes(box) || box === stroke.first) return;
  box.checked = stroke.first.checked = stroke.checked;
  showShare();
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    stroke = null;
  });
}

if (slider) {
  stopAt(boxes[0]);
  showShare();
}
