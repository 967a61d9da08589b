// Shows the figures of a grid's cell under the grid, on a tap or as the arrow keys move.
import { on } from "../site/dom.js";

const SIDE = 13;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

function pick(cell) {
  const grid = cell.closest(".option-grid");
  grid.querySelector(".is-picked")?.classList.remove("is-picked");
  cell.classList.add("is-picked");
  grid.querySelector(".cell-figures").textContent = cell.title;
}

on("click", ".option-grid .cells > *", pick);

on("keydown", ".option-grid .split", (grid, event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const cells = [...grid.querySelector(".cells").children];
  const from = grid.querySelector(".is-picked") ?? grid.querySelector(".is-held");
  pick(from ? (cells[cells.indexOf(from) + STEPS[event.key]] ?? from) : cells[0]);
});
