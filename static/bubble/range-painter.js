// Keeps the range's text, its grid and its slider in step. Only the server reads range text, so
// the grid always shows what the price will use.

import { localNumber } from "../site/text.js";

const painter = document.getElementById("painter");
const cells = [...painter.querySelectorAll(".cells span")];
const [field, slider, share] = ["id_range", "range-width", "range-share"].map((id) =>
  document.getElementById(id),
);
let frequencies = cells.map(() => 0);
let brush = null;
let latest = 0;

function draw() {
  cells.forEach((cell, index) => {
    cell.className = frequencies[index] === 1 ? "is-in" : frequencies[index] ? "is-mixed" : "";
  });
}

async function read({ rewrite = false } = {}) {
  const request = ++latest;
  const address = `${painter.dataset.reader}?${new URLSearchParams({ text: field.value })}`;
  const reply = field.value.trim()
    ? await fetch(address).then(
        (each) => each.json(),
        () => null,
      )
    : {};
  if (request !== latest || !reply || brush !== null) return;
  frequencies = reply.frequencies ?? cells.map(() => 0);
  share.value =
    reply.error ?? (reply.share ? `${localNumber((100 * reply.share).toFixed(1))}%` : "");
  if (document.activeElement !== slider) slider.value = Math.round(100 * (reply.share ?? 0));
  if (rewrite && reply.text) field.value = reply.text;
  draw();
}

function paint({ target }) {
  const index = cells.indexOf(target);
  if (index < 0 || brush === null) return;
  frequencies[index] = brush;
  const token = (cell, at) =>
    frequencies[at] === 1 ? cell.textContent : `${cell.textContent}:${frequencies[at].toFixed(3)}`;
  field.value = cells
    .map(token)
    .filter((_, at) => frequencies[at])
    .join(", ");
  draw();
}

painter.addEventListener("pointerdown", (event) => {
  // A cell is too small for a finger; on a phone the slider and the text set the range.
  if (event.pointerType === "touch" || !cells.includes(event.target)) return;
  brush = frequencies[cells.indexOf(event.target)] ? 0 : 1;
  paint(event);
});
painter.addEventListener("pointerover", paint);
document.addEventListener("pointerup", () => {
  if (brush === null) return;
  brush = null;
  read({ rewrite: true });
});
slider.addEventListener("input", () => {
  field.value = Number(slider.value) ? `${slider.value}%` : "";
  read();
});
field.addEventListener("input", () => read());
read();
