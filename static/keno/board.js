import "./autoplay.js";
import "../table/win.js";
import "./ticket.js";
import "./whole-cents.js";
import { startPanel } from "../panel/panel.js";
import { shownAmount } from "../panel/reading.js";
import { typedStake } from "../panel/requests.js";
import { chosenTicket, MAX_PICKS } from "./choices.js";
import { sceneFor } from "./draw.js";
import { expected, figureReaders } from "./expected.js";

function actionFor({ id }) {
  const [stake, { level, picks }] = [typedStake(), chosenTicket()];
  const fields = { stake: stake.text, level, picks };
  if (id === "refill") return { path: "refill/", fields };
  if (id !== "main-action") return null;
  const bet = { stake: stake.sent, level, picks: picks.join(", ") };
  const isValid = stake.isValid && picks.length >= 1 && picks.length <= MAX_PICKS;
  return { path: "bet/", fields, bet, isValid };
}

startPanel({
  parts: ["headline", "problems", "refill-offer"],
  readers: { payout: shownAmount },
  actionFor,
  expected,
  figureReaders,
  sceneFor,
});
