// One box ticks or clears every tournament in the list.

import { on } from "../site/dom.js";

on("change", "#tick-all", ({ checked }) => {
  for (const box of document.getElementsByName("tournaments")) box.checked = checked;
});
