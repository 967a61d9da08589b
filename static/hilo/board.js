import "../table/win.js";
import "./stake.js";
import "./explore.js";
import { startPanel } from "../panel/panel.js";
import { typedStake } from "../panel/requests.js";
import { costOfMissing, describe, readOpen } from "./account.js";
import { noticeChanges, termsOf } from "./setting.js";
import { sceneFor } from "./turn.js";

function betFor(standing) {
  const [stake, { rtp }] = [typedStake(), termsOf(standing)];
  const fields = { stake: stake.text, rtp };
  return { path: "bet/", fields, bet: { stake: stake.sent, rtp }, isValid: stake.isValid };
}

function actionFor({ id, name, value }, standing) {
  if (id === "refill") return { path: "refill/", fields: { stake: typedStake().text } };
  if (!standing.isOpen) return id === "main-action" ? betFor(standing) : null;
  return name === "move" ? { path: "move/", fields: { move: value }, move: value } : null;
}

startPanel({ actionFor, describe, readOpen, termsOf, noticeChanges, costOfMissing, sceneFor });
