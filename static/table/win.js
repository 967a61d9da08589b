// Marks the end of a round. A win is shown large for a moment, and the larger the more it paid.

import { standing, table } from "../panel/standing.js";
import { element, on } from "../site/dom.js";
import { load } from "../site/storage.js";
import { readDecimal } from "../verifier/reading/fields.js";
import { amount } from "../verifier/rounds/money.js";
import { ifReadable } from "../verifier/verdicts.js";
import { cue } from "./sounds.js";

const SHOWN_MILLISECONDS = 1500;

function sizeOf(multiplier) {
  if (multiplier >= 1000n) return "is-large";
  return multiplier >= 250n ? "is-medium" : "is-small";
}

function clearWin() {
  table.querySelector(":scope > .win")?.remove();
}

function showWin(multiplier, payout) {
  const banner = element(
    "p",
    { class: `win ${sizeOf(multiplier)}`, "aria-hidden": true },
    element("strong", {}, `×${amount(multiplier)}`),
    element("span", {}, amount(payout)),
  );
  table.append(banner);
  setTimeout(() => banner.remove(), SHOWN_MILLISECONDS);
}

document.addEventListener("glasshouse:reply", ({ detail: { isAccepted } }) => {
  const { isOpen, receipt } = standing;
  if (!isAccepted || isOpen || !receipt) return;
  const read = (key) => ifReadable(() => readDecimal(receipt, key));
  // A return below the stake is a loss, whatever was hit.
  const isWin = read("payout") > read("stake");
  cue(isWin ? "win" : "loss");
  if (isWin && !load("setting:instant")) showWin(read("multiplier") ?? 0n, read("payout"));
});

on("htmx:beforeRequest", "#play", clearWin);
on("input", "#play", clearWin);
