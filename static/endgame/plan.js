// Asks for the next hand's plan while the last one is still being played out, and shows its hash.
// No salt is sent until that hash is on show and has been checked against the record.

import { condemn } from "../panel/checks/review.js";
import { showNotices } from "../panel/notices.js";
import { noteFault } from "../panel/records.js";
import { standing, table } from "../panel/standing.js";
import { showHash } from "../panel/view.js";
import { fetchInTurn } from "../site/waiting.js";
import { changedPlan } from "./terms.js";

const TIMEOUT_MILLISECONDS = 30_000;
let asked = {};

const handIn = (stated) => `${stated.table} ${stated.hand_number}`;
const lacksPlan = ({ stated, promised }) => Boolean(stated.spot) && !promised.plan;

/** Null if the server cannot be reached. */
function fetchPlan() {
  return fetchInTurn(`${table.dataset.address}plan.json`, TIMEOUT_MILLISECONDS)
    .then((reply) => reply.json())
    .catch(() => null);
}

function ask({ stated }) {
  if (asked.hand !== handIn(stated)) asked = { hand: handIn(stated), answer: fetchPlan() };
  return asked.answer;
}

function accept(plan) {
  standing.promised.plan = plan;
  const record = noteFault(standing.place, (each) => changedPlan(each, standing));
  if (record.misled) condemn(record);
  showNotices();
  showHash("plan", plan);
}

async function awaitPlan() {
  const hand = handIn(standing.stated);
  const { classList } = table;
  showHash("plan", standing.promised.plan ?? "");
  classList.remove("is-waiting");
  if (!classList.toggle("is-planning", lacksPlan(standing))) return;
  const answer = await ask(standing);
  if (handIn(standing.stated) !== hand || !lacksPlan(standing)) return;
  const isPlan = handIn(answer ?? {}) === hand && /^[0-9a-f]{64}$/.test(answer.plan);
  if (isPlan) accept(answer.plan);
  const isDealWaiting = classList.contains("is-waiting");
  classList.remove("is-planning", "is-waiting");
  if (isDealWaiting) document.getElementById("main-action")?.click();
}

/** Holds a press until the plan is here. If none is coming, the action only fetches the board. */
export function dealOncePlanned() {
  const { classList } = table;
  const isHeld = classList.toggle("is-waiting", classList.contains("is-planning"));
  return isHeld ? null : { path: "refresh/", fields: {} };
}

document.addEventListener("glasshouse:received", ({ detail }) => lacksPlan(detail) && ask(detail));
document.addEventListener("glasshouse:start", awaitPlan);
document.addEventListener("glasshouse:reply", awaitPlan);
