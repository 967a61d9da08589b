import "../table/win.js";
import "./stake.js";
import "./explore.js";
import { startPanel } from "../panel/panel.js";
import { shownAmount, shownCard } from "../panel/reading.js";
import { typedStake } from "../panel/requests.js";
import { decimalText } from "../verifier/fair.js";
import { readDecimal } from "../verifier/reading/fields.js";
import { hilo } from "../verifier/rounds/hilo.js";
import { ifReadable } from "../verifier/verdicts.js";
import { expected, figureReaders } from "./expected.js";
import { sceneFor } from "./turn.js";

function betFor(stated) {
  const stake = typedStake();
  const rtp = decimalText(ifReadable(() => readDecimal(stated, "rtp", 4)) ?? 0n, 4);
  const fields = { stake: stake.text, rtp };
  return { path: "bet/", fields, bet: { stake: stake.sent, rtp }, isValid: stake.isValid };
}

function actionFor({ id, name, value }, { isOpen, stated }) {
  if (id === "refill") return { path: "refill/", fields: { stake: typedStake().text } };
  if (!isOpen) return id === "main-action" ? betFor(stated) : null;
  return name === "move" ? { path: "move/", fields: { move: value }, move: value } : null;
}

startPanel({
  parts: ["stage", "actions"],
  readers: { card: shownCard, payout: shownAmount },
  claimsOf: (stated) => ifReadable(() => hilo.claims(stated)),
  actionFor,
  expected,
  figureReaders,
  sceneFor,
});
