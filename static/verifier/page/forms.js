// Reads the verify page's fields as people type them, and names them as the page does.

import { parseWholeNumber } from "../../site/numbers.js";
import { excerpt, localNumber, phrase } from "../../site/text.js";
import { splitAmount } from "../reading/amounts.js";
import { unreadable } from "../verdicts.js";

const LONGEST_AMOUNT = 60;

export function filledIn(form) {
  return Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));
}

/** Text that is no whole number is passed on as it is, for the check to refuse by name. */
export function wholeNumber(text) {
  return text && String(parseWholeNumber(text) ?? text);
}

/** "×1,5" and "$1,000.50" become "1.5" and "1000.50". Anything else is passed on as it is. */
export function plainAmount(typed, key) {
  if (typed.length > LONGEST_AMOUNT) return typed;
  const text = typed.replace(/^[\s×x$€£]+|[\s×x$€£]+$/gi, "").replace(/\s+/g, " ");
  const parts = splitAmount(text);
  if (parts) return `${parts.whole || 0}.${parts.decimals || 0}`;
  const [, whole, mark, decimals] = /^(\d+)([.,])(\d{3})$/.exec(text) ?? [];
  if (!mark) return typed;
  if (localNumber("0.1").includes(mark)) return `${whole}.${decimals}`;
  const values = { key, value: excerpt(text) };
  throw unreadable(
    phrase(
      "“%(key)s” is “%(value)s”, which could be thousands or decimals. Leave out the mark, or add a 0.",
      values,
    ),
  );
}

/** Balls, cards or moves. "♣J" and "J ♣" both become "JC". */
export function itemsIn(text) {
  const letters = { "♦": "D", "♥": "H", "♠": "S", "♣": "C" };
  const suitLast = /^\s*[♦♥♠♣]/.test(text) ? text.replace(/([♦♥♠♣])\W*?(\w+)/g, "$2$1 ") : text;
  const lettered = suitLast.replace(/\s*([♦♥♠♣])/g, (_, suit) => `${letters[suit]} `);
  return lettered.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Where a message names a key that was typed into this form, it now names the field's label. */
export function useLabels(finding, form) {
  for (const { reason } of [finding, ...(finding.checks ?? [])]) {
    const field = form.elements.namedItem(reason?.values.key ?? "");
    // What is pasted has keys of its own.
    if (!field || (form.id === "paste" && !field.value)) continue;
    reason.values.key = field.labels[0].textContent.replace(/[(,].*/s, "").trim();
  }
}
