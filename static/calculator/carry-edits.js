// The answer and its links were written for the form as it was priced. Once the form has been
// edited, the answer is veiled, and the links take the edits along.

import { on } from "../site/dom.js";

const ACTION = /^((actor|to|range)\d+|hero_to)$/;

const form = () => document.getElementById("spot");
const valueNow = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);
const editedFields = () =>
  [...form().querySelectorAll("[name]:is(input, select, textarea)")].filter(isEdited);

function isEdited(field) {
  if (field.matches("select")) return field.selectedIndex !== firstChoice(field);
  if (field.matches("[type=radio]")) return field.checked && !field.defaultChecked;
  if (field.matches("[type=checkbox]")) return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

function firstChoice({ options }) {
  return [...options].find((option) => option.defaultSelected)?.index ?? 0;
}

/** Who decides is for the link to say, and "Release" outranks what was typed for that range. */
function isChangedBy(query, { name, defaultValue }) {
  return name === "hero" || (name.startsWith("hold-") && query.has(name) !== Boolean(defaultValue));
}

/** A range is held from the last call or raise on, so it means something else after other ones. */
function hasOtherBets(query) {
  const betsIn = (fields) =>
    [...fields]
      .filter(([name, to]) => /^to\d/.test(name) && to)
      .map(([name]) => `${name} ${fields.get(name.replace("to", "actor"))}`);
  return `${betsIn(query)}` !== `${betsIn(new FormData(form()))}`;
}

function showState({ isPricing = false } = {}) {
  form().classList.toggle("is-pricing", isPricing);
  form().classList.toggle("is-edited", editedFields().length > 0);
}

on("click", "#price a[href$='#price']", (link, event) => {
  const edited = editedFields();
  link.dataset.priced ??= link.search;
  const query = new URLSearchParams(link.dataset.priced);
  const isLeftBehind = ({ name }) =>
    ACTION.test(name) || (name.startsWith("hold-") && hasOtherBets(query));
  if (edited.some(isLeftBehind)) {
    // The link was made for another run of actions, so the one that was typed is priced first.
    event.preventDefault();
    return form().requestSubmit();
  }
  for (const field of edited.filter((each) => !isChangedBy(query, each))) {
    query.set(field.name, valueNow(field));
  }
  link.search = query;
  const isThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
  showState({ isPricing: isThisTab && link.search !== location.search });
});

on("submit", "#spot", (_form, event) => {
  // A second press would start the same solve again.
  if (form().matches(".is-pricing")) return event.preventDefault();
  showState({ isPricing: true });
  // Sent to the address that is already on show, the form would only scroll the page.
  const query = `?${new URLSearchParams(new FormData(form(), event.submitter))}`;
  if (
    !event.submitter?.hasAttribute("formaction") &&
    query === location.search.replaceAll("%0D", "")
  ) {
    event.preventDefault();
    location.reload();
  }
});

on("input", "#spot", () => {
  if (form().matches(".is-pricing")) {
    // The answer that is on its way would replace what is being typed.
    htmx.trigger(document.getElementById("pending") ?? form(), "htmx:abort");
    window.stop();
  }
  showState();
});

// The wait is over if it was stopped or failed, or if the back button brings this page back.
on("keydown", "body", (_body, { key }) => key === "Escape" && showState());
on("htmx:beforeRequest", "#pending", () => showState({ isPricing: true }));
on("htmx:afterRequest", "#pending", () => showState());
addEventListener("pageshow", ({ persisted }) => persisted && showState());
