// Between runs, shows the two prices that any first card would bring at the stake in the field.

import { typedStake } from "../panel/requests.js";
import { standing } from "../panel/standing.js";
import { element, icon, on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { parseCents } from "../verifier/reading/amounts.js";
import { readDecimal } from "../verifier/reading/fields.js";
import { RANKS } from "../verifier/rounds/hilo.js";
import { amount, percent } from "../verifier/rounds/money.js";
import { ifReadable } from "../verifier/verdicts.js";
import { callsOn, priceOf } from "./prices.js";

let explored = RANKS.indexOf("7");

function preview({ move, label, multiplier, chance, payout, cost }, place, face, isPriced) {
  const line = (name, ...content) => element("span", { class: name }, ...content);
  return element(
    "p",
    { class: `call is-preview ${place ? "is-lower" : "is-upper"}` },
    line("call-name", icon(move), label),
    line(
      "call-odds",
      element("strong", {}, `×${amount(multiplier)}`),
      line("", `${percent(...chance)}%`),
    ),
    line(
      "call-price",
      isPriced
        ? gettext("Then cash out %(amount)s", { amount: amount(payout) })
        : gettext("No price at that stake"),
    ),
    line(
      "call-price",
      isPriced ? gettext("Costs %(cost)s", { cost: `${percent(...cost)}%` }) : "",
      " ",
      line("call-badge", gettext("On %(rank)s", { rank: face })),
    ),
  );
}

function showPrices() {
  const slider = document.getElementById("explore");
  const rtp = ifReadable(() => readDecimal(standing.stated, "rtp", 4));
  if (!slider || !rtp) return;
  const [rank, face] = [RANKS[explored], RANKS[explored].replace("T", "10")];
  const { text, sent, isValid } = typedStake();
  const run = { stake: isValid ? parseCents(sent) : 100n, rtp };
  const isPriced = isValid || !text.trim();
  const prices = callsOn(rank).map((move) => priceOf(run, rank, move));
  document
    .querySelector(".calls")
    .replaceChildren(...prices.map((each, place) => preview(each, place, face, isPriced)));
  for (const [index, { classList }] of [...document.querySelectorAll(".ranks li")].entries()) {
    classList.toggle("wins-upper", prices[0].winners.includes(RANKS[index]));
    classList.toggle("wins-lower", prices[1].winners.includes(RANKS[index]));
    classList.toggle("is-explored", index === explored);
  }
  const spoken = prices.map(({ label, multiplier }) => `${label} ×${amount(multiplier)}`);
  slider.ariaValueText = [face, ...spoken].join(", ");
}

/** The slider lies unseen over the ranks, so that a tap, a drag or an arrow key chooses one. */
function offerPrices() {
  if (standing.isOpen) return;
  const label = gettext("See the prices on a first card");
  const range = { id: "explore", type: "range", min: 0, max: RANKS.length - 1, value: explored };
  document.querySelector(".rank-row")?.append(element("input", { ...range, "aria-label": label }));
  showPrices();
}

on("input", "#explore", (slider) => {
  explored = Number(slider.value);
  showPrices();
});
on("input", "#stake", showPrices);
document.addEventListener("glasshouse:start", offerPrices);
document.addEventListener("glasshouse:reply", offerPrices);
