// Adds and removes the calculator's seats. Without it all ten rows show, and empty ones are skipped.

import { on } from "../site/dom.js";

const FEWEST = 2;
export const positions = JSON.parse(document.getElementById("positions").textContent);

const byId = (id) => document.getElementById(id);
export const rows = () => [...document.querySelectorAll("#seat-rows tbody tr")];
const inputsOf = (row) => [...row.querySelectorAll("input")];
// The rows move under the pointer, so the second half of a double click would hit another seat's.
const isSecondClick = ({ detail }) => detail === 2;

export function seats() {
  const used = rows().filter((row) => !row.classList.contains("is-spare"));
  return used.map((row) => inputsOf(row).map((input) => input.value));
}

/** A seat that has been chosen stays on its list, for the server to say that it is gone. */
function listSeats(names) {
  for (const list of document.querySelectorAll("select[data-seats]")) {
    const priced = list.querySelector("[selected]")?.value;
    const chosen = list.value;
    const listed = new Set([...names, chosen].filter(Boolean));
    const options = [...listed].map((name) => new Option(name, name, name === priced));
    list.replaceChildren(list.options[0], ...options);
    list.value = chosen;
  }
}

function show(values) {
  // A list that has yet to be read may have other seats than the rows.
  if (!byId("id_stacks").value) listSeats(positions[values.length]);
  rows().forEach((row, index) => {
    row.classList.toggle("is-spare", index >= values.length);
    row.cells[0].textContent = positions[values.length][index] ?? "";
    row.querySelector("button").disabled = values.length === FEWEST;
    inputsOf(row).forEach((input, column) => {
      input.value = values[index]?.[column] ?? "";
    });
  });
  byId("add-seat").disabled = values.length === rows().length;
}

export function change(values) {
  show(values);
  for (const input of rows().flatMap(inputsOf)) {
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

// After a change of language, what had been typed is put back, into more rows or fewer than before.
document.addEventListener("glasshouse:retyped", () => {
  const values = rows().map((row) => inputsOf(row).map((input) => input.value));
  show(values.slice(0, Math.max(values.findLastIndex((row) => row.join("")) + 1, FEWEST)));
});

// The new seat is the first to act, so that the button and the blinds keep their stacks.
on("click", "#add-seat", (_button, event) => {
  if (isSecondClick(event)) return;
  change([[], ...seats()]);
  inputsOf(rows()[0])[0].focus();
});

on("click", "[data-remove-seat]", (button, event) => {
  if (isSecondClick(event)) return;
  change(seats().filter((_, index) => rows()[index] !== button.closest("tr")));
  byId("add-seat").focus();
});

show(seats());
document.addEventListener("htmx:load", ({ target }) => target.id === "spot" && show(seats()));
