// Keeps each range's text, grid and slider in step. Only the server reads range text, so a grid
// always shows what the price will use.

import { gettext, localNumber } from "../site/text.js";

const fetchJson = (address) =>
  fetch(address)
    .then((response) => response.json())
    .catch(() => null);

class Painter {
  #frequencies = null;
  #brush = null;
  #latest = 0;

  constructor(editor) {
    this.grid = editor.querySelector(".cells");
    this.cells = [...this.grid.children];
    this.field = editor.querySelector("textarea");
    this.slider = editor.querySelector("[type=range]");
    this.share = editor.querySelector("output");
    this.field.placeholder = this.grid.dataset.solved;
    editor.addEventListener("toggle", () => editor.open && this.read());
    this.field.addEventListener("input", () => this.read());
    this.slider.addEventListener("input", () => this.slide());
    this.grid.addEventListener("pointerdown", (event) => this.press(event));
    this.grid.addEventListener("pointerover", (event) => this.paint(event.target));
    document.addEventListener("pointerup", () => this.lift());
  }

  async read({ rewrite = false } = {}) {
    const request = ++this.#latest;
    // An empty box leaves the range to the solver.
    const text = this.field.value.trim() || this.grid.dataset.solved;
    const address = `${this.field.form.dataset.rangeReader}?${new URLSearchParams({ text })}`;
    const reply = text ? await fetchJson(address) : { share: 0 };
    if (request !== this.#latest || !reply || this.#brush !== null) return;
    this.#frequencies = reply.frequencies ?? this.cells.map(() => 0);
    this.share.value = reply.error ?? this.describe(reply.share);
    if (document.activeElement !== this.slider) {
      this.slider.value = Math.round(100 * (reply.share ?? 0));
    }
    if (rewrite && reply.text) this.field.value = reply.text;
    this.draw();
  }

  describe(share) {
    const percent = `${localNumber((100 * share).toFixed(1))}%`;
    if (this.field.value.trim()) return percent;
    if (this.grid.dataset.source === "assumed") return gettext("Assumed: %(percent)s", { percent });
    return share
      ? gettext("As solved: %(percent)s", { percent })
      : gettext("A range needs a hand. An empty one is left to the solver.");
  }

  draw() {
    this.#frequencies.forEach((frequency, index) => {
      this.cells[index].classList.toggle("is-in", frequency === 1);
      this.cells[index].classList.toggle("is-mixed", frequency > 0 && frequency < 1);
    });
  }

  slide() {
    this.type(`${this.slider.value}%`);
  }

  type(text) {
    this.field.value = text;
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  press({ pointerType, target }) {
    // A cell is too small for a finger; on a phone the slider and the text set the range.
    if (pointerType === "touch" || !this.#frequencies || !this.cells.includes(target)) return;
    this.#brush = this.#frequencies[this.cells.indexOf(target)] ? 0 : 1;
    this.paint(target);
  }

  paint(cell) {
    const index = this.cells.indexOf(cell);
    if (index < 0 || this.#brush === null) return;
    this.#frequencies[index] = this.#brush;
    const tokens = this.#frequencies.flatMap((frequency, at) =>
      frequency ? `${this.cells[at].textContent}:${frequency.toFixed(3)}` : [],
    );
    this.field.value = tokens.join(", ");
    this.draw();
  }

  lift() {
    if (this.#brush === null) return;
    this.#brush = null;
    this.type(this.field.value);
    this.read({ rewrite: true });
  }
}

function startPainters() {
  for (const editor of document.querySelectorAll(".range-editor")) new Painter(editor);
}

startPainters();
document.addEventListener("htmx:load", ({ target }) => target.id === "spot" && startPainters());
