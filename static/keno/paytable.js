// Draws the paytable as the picks change. templates/keno/_paytable.html is its twin without scripts.

import { element } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { cellsOf, shortChance, shortMultiplier, summaryOf } from "./prices.js";

function cellItem(cell) {
  const hits = django.ngettext("%(hits)s hit", "%(hits)s hits", cell.hits);
  return element(
    "li",
    { class: cell.multiplier ? "" : "is-nothing" },
    element("span", {}, django.interpolate(hits, cell, true)),
    element("strong", {}, `×${shortMultiplier(cell)}`),
    element("span", {}, shortChance(cell)),
  );
}

function paytableOf(cells) {
  const label = gettext("What each number of hits pays, and its chance");
  const { returned, beats } = summaryOf(cells);
  return [
    element("ol", { "aria-label": label }, cells.map(cellItem)),
    element(
      "p",
      {},
      `${gettext("Returns")} `,
      element("strong", {}, returned),
      ` · ${gettext("beats the stake")} `,
      element("strong", {}, beats),
    ),
  ];
}

export function showPaytable({ level, picks }) {
  const content = picks.length
    ? paytableOf(cellsOf(level, picks.length))
    : [element("p", { class: "paytable-empty" }, gettext("Pick a number to see what it pays."))];
  document.getElementById("paytable").replaceChildren(...content);
}
