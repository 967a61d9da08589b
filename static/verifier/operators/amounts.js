// Other operators' amounts, exactly. They may be in any coin, so they have many decimals.

import { excerpt, phrase } from "../../site/text.js";
import { decimalText } from "../fair.js";
import { present, readWord } from "../reading/fields.js";
import { unreadable } from "../verdicts.js";

// An amount is a count of its sixtieth decimal place, which holds the product of any two exactly.
export const PLACES = 60;
export const ONE = 10n ** BigInt(PLACES);
const AMOUNT = /^([0-9]{1,15})(?:\.([0-9]{1,30}))?(?:e-([0-9]{1,2}))?$/;
// A JSON number with more digits than this may have been rounded as it was parsed.
const SAFE_DIGITS = 15;

export function unitAt(places) {
  return 10n ** BigInt(PLACES - places);
}

export function readAmount(bet, key) {
  const isNumber = typeof present(bet, key) === "number";
  const text = isNumber ? String(bet[key]) : readWord(bet, key);
  const [, whole, decimals = "", exponent = 0] = AMOUNT.exec(text) ?? [];
  const places = decimals.length + Number(exponent);
  if (!whole || places > PLACES / 2) {
    const values = { key, value: excerpt(text) };
    throw unreadable(phrase("“%(key)s” must be a number like 1.50, not “%(value)s”.", values));
  }
  if (isNumber && (whole + decimals).replace(/^0+|0+$/g, "").length > SAFE_DIGITS) {
    throw unreadable(phrase("“%(key)s” must be text, in quotes.", { key }));
  }
  return BigInt(whole + decimals) * unitAt(places);
}

export function roundDown(amount, places) {
  return amount - (amount % unitAt(places));
}

export function amountText(amount) {
  return decimalText(amount, PLACES).replace(/\.?0+$/, "");
}

/** One in the finest decimal place that these use, and at most a hundredth. */
export function lastPlace(...amounts) {
  const places = amounts.map((each) => amountText(each).split(".")[1]?.length ?? 0);
  return unitAt(Math.max(2, ...places));
}
