// Adds, removes and pastes the calculator's seats. Without it all ten rows show, empty ones are
// skipped, and a list is read when the form is sent.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";

const FEWEST = 2;
const LISTS = "#paste textarea";
const positions = JSON.parse(document.getElementById("positions").textContent);

const byId = (id) => document.getElementById(id);
const rows = () => [...document.querySelectorAll("#seat-rows tbody tr")];
const inputsOf = (row) => [...row.querySelectorAll("input")];
// The rows move under the pointer, so the second half of a double click would hit another seat's.
const isSecondClick = ({ detail }) => detail === 2;

function seats() {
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

function change(values) {
  show(values);
  for (const input of rows().flatMap(inputsOf)) {
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

// After a change of language, what had been typed is put back, perhaps into a row that is hidden.
on("input", "#seat-rows .is-spare input", ({ value }) => {
  const values = rows().map((row) => inputsOf(row).map((input) => input.value));
  if (value) show(values.slice(0, values.findLastIndex((row) => row.join("")) + 1));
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

function refusalOf({ error, stacks, bounties }) {
  if (error) return error;
  const count = stacks.length || seats().length;
  if (!positions[count]) {
    return gettext("A table has 2 to 10 stacks, and this lists %(count)s.", { count });
  }
  if (bounties.length <= 1 || bounties.length === count) return "";
  return gettext("There are %(stacks)s stacks but %(bounties)s bounties.", {
    stacks: count,
    bounties: bounties.length,
  });
}

/** A column that was not pasted keeps what it had, for as many seats. A single bounty is everyone's. */
function fillRows({ stacks, bounties }) {
  const before = seats();
  const column = stacks.length ? stacks : before.map(([stack]) => stack);
  const kept = column.length === before.length ? before : [];
  change(column.map((stack, row) => [stack, bounties[row] ?? bounties[0] ?? kept[row]?.[1]]));
  const isCleared = !kept.length && !bounties.length && before.some(([, bounty]) => bounty);
  byId("paste-result").value = [
    gettext("The rows now hold %(count)s players, and the last two are the blinds.", {
      count: column.length,
    }),
    isCleared ? gettext("The bounties were for another number of seats, and were cleared.") : "",
  ].join(" ");
}

/** The server reads the list. One that it cannot read stays in its box, with the reason. */
async function moveToRows(list) {
  const text = list.value;
  byId("paste-error").value = "";
  if (!text.trim()) return;
  const query = new URLSearchParams({ [list.name]: text });
  const reply = await fetch(`${list.form.dataset.seatReader}?${query}`)
    .then((response) => response.json())
    .catch(() => null);
  // A form that has been sent meanwhile took the list with it.
  if (!reply || list.value !== text || list.form.matches(".is-pricing")) return;
  byId("paste-error").value = refusalOf(reply);
  if (byId("paste-error").value) {
    byId("paste").open = true;
    list.focus();
  } else {
    list.value = "";
    fillRows(reply);
  }
}

// A row would run a pasted column together, so it goes by way of the box that reads lists.
on("paste", "#seat-rows input", (input, event) => {
  const text = event.clipboardData.getData("text").trim();
  if (!/[\n\t]/.test(text)) return;
  event.preventDefault();
  const isStack = input.name.startsWith("stack");
  if (isStack && /^\d[^\n\t]*\t[^\n\t]+$/.test(text)) {
    // One player's stack and bounty.
    const own = rows().indexOf(input.closest("tr"));
    return change(seats().with(own, text.split("\t")));
  }
  const list = input.form.elements[isStack ? "stacks" : "bounties"];
  list.value = text;
  moveToRows(list);
});

on("input", LISTS, (list, { inputType }) => inputType === "insertFromPaste" && moveToRows(list));
on("change", LISTS, moveToRows);

show(seats());
document.addEventListener("htmx:load", ({ target }) => target.id === "spot" && show(seats()));
