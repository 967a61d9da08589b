// Amounts as people type them, in BigInt cents. The server reads them by the same rules.

import { localNumber } from "../../site/text.js";
import { decimalText } from "../fair.js";

const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const PLAIN = /^(?=.*\d)(\d*)()(?:[.,](\d*))?$/;

/** The whole digits and the decimals, or null where the text is ambiguous or is no amount. */
export function splitAmount(text) {
  const match = AMBIGUOUS.test(text) ? null : (GROUPED.exec(text) ?? PLAIN.exec(text));
  return match && { whole: match[1].replace(/\D/g, ""), decimals: match[3] ?? "" };
}

/** Cents, or null for anything that the server would refuse to read. */
export function parseCents(typed) {
  const text = typed.trim().replace(/[ \u00a0\u202f]+/g, " ");
  const parts = text.length > 20 ? null : splitAmount(text);
  if (!parts || /[1-9]/.test(parts.decimals.slice(2))) return null;
  return BigInt(parts.whole + parts.decimals.slice(0, 2).padEnd(2, "0"));
}

/** For a form field, where a thousands separator would be in the way. */
export function typedAmount(cents) {
  return localNumber(decimalText(cents)).replace(/\D(?=\d{3})/g, "");
}
