// Says so when a stake is so small that rounding its payouts to cents lowers the ticket's return.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { parseCents } from "../verifier/amounts.js";
import { payoutFor } from "../verifier/fair.js";
import { amount } from "../verifier/rounds/money.js";

// In hundredths of a per cent.
const WORTH_SAYING = 5n;

function returnAt(stake, cells) {
  const sum = (part) => cells.reduce((total, cell) => total + part(cell), 0n);
  const paid = sum(({ draws, multiplier }) => BigInt(draws) * payoutFor(stake, BigInt(multiplier)));
  const staked = stake * sum(({ draws }) => BigInt(draws));
  return (20_000n * paid + staked) / (2n * staked);
}

function showNote() {
  const cells = [...document.querySelectorAll("#paytable li")].map((cell) => cell.dataset);
  const stake = parseCents(document.getElementById("stake").value);
  const returned = stake && cells.length ? returnAt(stake, cells) : null;
  const isWorse = returned !== null && returnAt(100n, cells) - returned >= WORTH_SAYING;
  document.getElementById("cents-note").textContent = isWorse
    ? gettext(
        "Payouts are rounded down to whole cents, so at this stake the ticket returns only %(share)s%%.",
        { share: amount(returned) },
      )
    : "";
}

on("input", "#stake", showNote);
document.addEventListener("glasshouse:ticket", showNote);
showNote();
