// Amounts as people type them, in BigInt cents. The server reads them by the same rules.

import { localNumber } from "../site/text.js";
import { decimalText } from "../verifier/fair.js";

const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const PLAIN = /^(?=.*\d)(\d*)()(?:[.,](\d*))?$/;

/** Cents, or null for anything that the server would refuse to read. */
export function parseCents(typed) {
  const text = typed.trim().replace(/[ \u00a0\u202f]+/g, " ");
  const match = text.length > 20 || AMBIGUOUS.test(text) ? null : (GROUPED.exec(text) ?? PLAIN.exec(text));
  if (!match) return null;
  const [, whole, , decimals = ""] = match;
  if (/[1-9]/.test(decimals.slice(2))) return null;
  return BigInt(whole.replace(/\D/g, "") + decimals.slice(0, 2).padEnd(2, "0"));
}

/** For a form field, where a thousands separator would be in the way. */
export function typedAmount(cents) {
  return localNumber(decimalText(cents)).replace(/\D(?=\d{3})/g, "");
}
