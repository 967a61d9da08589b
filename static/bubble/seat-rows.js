// Adds and removes the calculator's seats. Without it all ten rows show, and empty ones are skipped.

import { on } from "../site/dom.js";

const FEWEST = 2;
const positions = JSON.parse(document.getElementById("positions").textContent);
const rows = [...document.querySelectorAll("#seat-rows tbody tr")];
const addButton = document.getElementById("add-seat");

const inputsOf = (row) => [...row.querySelectorAll("input")];
// The rows move under the pointer, so the second half of a double click would hit another seat's.
const isSecondClick = ({ detail }) => detail === 2;

function seats() {
  const used = rows.filter((row) => !row.classList.contains("is-spare"));
  return used.map((row) => inputsOf(row).map((input) => input.value));
}

function show(values) {
  rows.forEach((row, index) => {
    row.classList.toggle("is-spare", index >= values.length);
    row.cells[0].textContent = positions[values.length][index] ?? "";
    row.querySelector("button").disabled = values.length === FEWEST;
    inputsOf(row).forEach((input, column) => {
      input.value = values[index]?.[column] ?? "";
    });
  });
  addButton.disabled = values.length === rows.length;
}

// The new seat is the first to act, so that the button and the blinds keep their stacks.
addButton.addEventListener("click", (event) => {
  if (isSecondClick(event)) return;
  show([[], ...seats()]);
  inputsOf(rows[0])[0].focus();
});

on("click", "[data-remove-seat]", (button, event) => {
  if (isSecondClick(event)) return;
  show(seats().filter((_, index) => rows[index] !== button.closest("tr")));
  addButton.focus();
});

// A row would run a pasted column together, so it goes to the box that reads lists.
on("paste", "#seat-rows input", (input, event) => {
  const text = event.clipboardData.getData("text").trim();
  if (!/[\n\t]/.test(text)) return;
  event.preventDefault();
  const list = input.form.elements[input.name.startsWith("stack") ? "stacks" : "bounties"];
  list.closest("details").open = true;
  list.value = text;
  list.focus();
});

show(seats());
