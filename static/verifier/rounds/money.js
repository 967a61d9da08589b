// What the games with a stake check and explain alike.

import { localNumber, phrase } from "../../site/text.js";
import { MAX_PAYOUT, MAX_STAKE, decimalText, payoutFor } from "../fair.js";
import { nameOf } from "../names.js";
import { readDecimal } from "../reading/fields.js";
import { mismatch } from "../verdicts.js";

export function checkStake(stake) {
  if (stake < 1n || stake > MAX_STAKE) throw mismatch(phrase("A stake is from 0.01 to 1,000.00."));
}

export function expectAmount(receipt, key, expected) {
  const stated = readDecimal(receipt, key);
  if (stated === expected) return;
  const values = { name: nameOf(key), stated: amount(stated), expected: amount(expected) };
  throw mismatch(phrase("The receipt gives %(name)s as %(stated)s, but the rules give %(expected)s.", values));
}

export function amount(units, places = 2) {
  return localNumber(decimalText(units, places));
}

/** A fraction to so many places, with halves rounded to even as the server rounds them. */
export function rounded(numerator, denominator, places = 0) {
  const size = (numerator < 0n ? -numerator : numerator) * 10n ** BigInt(places);
  const [whole, twiceRest] = [size / denominator, 2n * (size % denominator)];
  const units = whole + (twiceRest + (whole % 2n) > denominator ? 1n : 0n);
  return amount(numerator < 0n ? -units : units, places);
}

export const percent = (numerator, denominator, places = 2) =>
  rounded(100n * numerator, denominator, places);

/** The last line of any payout's working. */
export function payoutLine(stake, multiplier) {
  const values = {
    stake: amount(stake),
    multiplier: amount(multiplier),
    exact: amount(stake * multiplier, 4),
    payout: amount(payoutFor(stake, multiplier)),
  };
  return (stake * multiplier) / 100n > MAX_PAYOUT
    ? phrase(
        "Payout: %(stake)s × %(multiplier)s = %(exact)s, cut to the maximum of %(payout)s.",
        values,
      )
    : phrase("Payout: %(stake)s × %(multiplier)s = %(exact)s, rounded down to %(payout)s.", values);
}
