// Moves a pasted list into the calculator's rows. Without it, a list is read when the form is sent.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { change, positions, rows, seats } from "./seat-rows.js";

const LISTS = "#paste textarea";
const byId = (id) => document.getElementById(id);
// The latest list and its box, for reading it again when a column is given another meaning.
let pasted = null;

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

/** One column alone keeps the other as it was, for as many seats. A single bounty is everyone's. */
function fillRows({ stacks, bounties, understood }) {
  const before = seats();
  const column = stacks.length ? stacks : before.map(([stack]) => stack);
  const kept = column.length === before.length && !understood ? before : [];
  change(column.map((stack, row) => [stack, bounties[row] ?? bounties[0] ?? kept[row]?.[1]]));
  const isCleared = !kept.length && !bounties.length && before.some(([, bounty]) => bounty);
  byId("paste-result").value = [
    gettext("The rows now hold %(count)s players, and the last two are the blinds.", {
      count: column.length,
    }),
    isCleared ? gettext("The bounties were another table’s, and were cleared.") : "",
  ].join(" ");
}

/** The server reads the list. One that it cannot read stays in its box, with the reason. */
async function moveToRows(list, meanings = []) {
  const text = list.value;
  byId("paste-error").value = "";
  if (!text.trim()) return;
  const query = new URLSearchParams([
    [list.name, text],
    ...meanings.map((each) => ["meaning", each]),
  ]);
  const reply = await fetch(`${list.form.dataset.seatReader}?${query}`)
    .then((response) => response.json())
    .catch(() => null);
  // A form that has been sent meanwhile took the list with it.
  if (!reply || list.value !== text || list.form.matches(".is-pricing")) return;
  pasted = { list, text };
  byId("understood").innerHTML = reply.understood ?? "";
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
  const text = event.clipboardData.getData("text").replace(/^\s*\n|[ \r\n]+$/g, "");
  if (!/[\n\t]/.test(text.trim())) return;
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
on("change", LISTS, (list) => list.value !== pasted?.text && moveToRows(list));
on("change", "#understood select", async (select) => {
  const lists = () => [...document.querySelectorAll("#understood select")];
  const [place, meanings] = [lists().indexOf(select), lists().map(({ value }) => value)];
  pasted.list.value = pasted.text;
  await moveToRows(pasted.list, meanings);
  lists()[place]?.focus();
});
