// Says so when a stake is so small that rounding its payouts to cents lowers the ticket's return.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { parseCents } from "../verifier/reading/amounts.js";
import { percent } from "../verifier/rounds/money.js";
import { chosenTicket, MAX_PICKS } from "./choices.js";
import { cellsOf, returnAt } from "./prices.js";

// In hundredths of a per cent.
const WORTH_SAYING = 5n;

function lowerReturn(stake, { level, picks }) {
  if (!stake || !picks.length || picks.length > MAX_PICKS) return null;
  const cells = cellsOf(level, picks.length);
  const share = ([paid, staked]) => (10_000n * paid) / staked;
  const atStake = returnAt(stake, cells);
  return share(returnAt(100n, cells)) - share(atStake) >= WORTH_SAYING ? percent(...atStake) : null;
}

function showNote() {
  const share = lowerReturn(parseCents(document.getElementById("stake").value), chosenTicket());
  document.getElementById("cents-note").textContent = share
    ? gettext(
        "Payouts are rounded down to whole cents, so at this stake the ticket returns only %(share)s%%.",
        { share },
      )
    : "";
}

on("input", "#stake", showNote);
document.addEventListener("glasshouse:ticket", showNote);
document.addEventListener("glasshouse:start", showNote);
