import "./autoplay.js";
import "../table/win.js";
import "./ticket.js";
import "./whole-cents.js";
import { startPanel } from "../panel/panel.js";
import { typedStake } from "../panel/requests.js";
import { localNumber, phrase } from "../site/text.js";
import { acceptedBet, claimsOf } from "../verifier/checks/witness.js";
import { drawsFor } from "../verifier/fair.js";
import { wordFor } from "../verifier/names.js";
import { readDecimal } from "../verifier/reading/fields.js";
import { keno } from "../verifier/rounds/keno.js";
import { amount } from "../verifier/rounds/money.js";
import { chosenTicket, MAX_PICKS } from "./choices.js";
import { sceneFor } from "./draw.js";

function actionFor({ id }) {
  const [stake, { level, picks }] = [typedStake(), chosenTicket()];
  const fields = { stake: stake.text, level, picks };
  if (id === "refill") return { path: "refill/", fields };
  if (id !== "main-action") return null;
  const bet = { stake: stake.sent, level, picks: picks.join(", ") };
  const isValid = stake.isValid && picks.length >= 1 && picks.length <= MAX_PICKS;
  return { path: "bet/", fields, bet, isValid };
}

/** The ticket as it was sent, if this tab sent it, and dealt again from the revealed hash. */
function describe({ receipt }, record) {
  if (!receipt) return [];
  const sent = record && acceptedBet(record);
  const bet = sent ?? claimsOf(receipt).bet;
  const { hits, payout } = keno.resultOf(
    bet,
    drawsFor(String(receipt.link), bet.salt, receipt.round),
  );
  const ticket = { stake: localNumber(bet.stake), picks: bet.picks, level: wordFor(bet.level) };
  return [
    sent
      ? phrase("You sent %(stake)s on %(picks)s at %(level)s.", ticket)
      : phrase("The last ticket was %(stake)s on %(picks)s at %(level)s.", ticket),
    phrase("Hits: %(hits)s. It pays %(payout)s.", { hits, payout: amount(payout) }),
  ];
}

function costOfMissing({ sent, draw }) {
  const { payout } = keno.resultOf(sent, draw);
  if (payout <= readDecimal(sent, "stake")) return null;
  return phrase("The numbers %(picks)s at a stake of %(stake)s would have paid %(payout)s.", {
    picks: sent.picks,
    stake: localNumber(sent.stake),
    payout: amount(payout),
  });
}

startPanel({ actionFor, describe, costOfMissing, sceneFor });
