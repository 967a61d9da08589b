// The answer's links were written for the table as it was priced. Whatever has been typed into the
// table since then goes along with them, or walking the hand would throw it away.

import { on } from "../site/dom.js";

// Who has acted, and who decides, is for the link to say.
const WALKED = /^(hero|(actor|to|range)\d+)$/;

const valueNow = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);

function isEdited(field) {
  if (field.matches("select")) return field.selectedIndex !== firstChoice(field);
  if (field.matches("[type=radio]")) return field.checked && !field.defaultChecked;
  if (field.matches("[type=checkbox]")) return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

function firstChoice({ options }) {
  return [...options].find((option) => option.defaultSelected)?.index ?? 0;
}

on("click", "#price a:not([href^='#'])", (link) => {
  const fields = [...document.querySelectorAll("#table :is(input, select, textarea)")];
  const query = new URLSearchParams(link.search);
  for (const field of fields.filter((each) => isEdited(each) && !WALKED.test(each.name))) {
    query.set(field.name, valueNow(field));
  }
  link.search = query;
});
