// Keeps what has been typed into a page, and what is open on it, through a reload in another language
// or another release, and through a visit to another page and back.

import { on, tell } from "./dom.js";

// The panel keeps the salt, and the settings are stored as they change.
const FIELDS =
  "main :is(input, select, textarea)[id]:not([type=hidden], [type=file], [data-panel] *)";
const LONGEST_KEPT = 200_000;

const edited = new WeakSet();

const isBox = ({ type }) => type === "checkbox" || type === "radio";
const valueIn = (field) => (isBox(field) ? field.checked : field.value);

/** Text that the page came with is left to the new page, which may write its numbers differently. */
const isChosen = (field) =>
  isBox(field) || (edited.has(field) && field.value.length <= LONGEST_KEPT);

const sections = () => [...document.querySelectorAll("main details")];

function keepPlace(notes) {
  const fields = [...document.querySelectorAll(FIELDS)].filter(isChosen);
  const typed = fields.map((field) => [field.id, valueIn(field)]);
  const opened = sections().map((section) => section.open);
  history.replaceState({ ...history.state, ...notes, typed, opened }, "");
}

/** `notes` can be read from `history.state` on the new page. */
export function reload(notes = {}) {
  keepPlace(notes);
  location.reload();
}

/** By their order, so only if the page still has as many. */
function openAgain(opened) {
  if (opened.length !== sections().length) return;
  for (const [index, section] of sections().entries()) section.open = opened[index];
}

function typeAgain() {
  const { typed, opened = [], ...rest } = history.state ?? {};
  if (!typed) return;
  history.replaceState(rest, "");
  openAgain(opened);
  const changed = typed
    .map(([id, value]) => [document.getElementById(id), value])
    .filter(([field, value]) => field && !field.disabled && valueIn(field) !== value);
  for (const [field, value] of changed) field[isBox(field) ? "checked" : "value"] = value;
  for (const [field] of changed) {
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  tell("retyped");
}

// A page that answered a form has no `next`, and reloading it would send that form again.
on("click", "a.language[href*='next=']", async (link, event) => {
  event.preventDefault();
  const chosen = await fetch(link.pathname, { redirect: "manual" }).catch(() => null);
  if (chosen) reload();
  else location.assign(link.href);
});

on("click", "a[href]:not(.language, [download], [target])", ({ pathname }, event) => {
  const isThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (isThisTab && pathname !== location.pathname) keepPlace();
});

on("input", FIELDS, (field) => edited.add(field));
addEventListener("pageshow", typeAgain);
