// Marks a ticket's balls on the grid, and counts its hits up the paytable.
// The marks come from the receipt, which is checked, and not from the board's markup.

import { standing } from "../panel/standing.js";
import { element } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { cue } from "../table/sounds.js";
import { readTicket } from "../verifier/rounds/keno.js";
import { ifReadable } from "../verifier/verdicts.js";
import { boxes, chosenTicket } from "./choices.js";

const BALL_MILLISECONDS = 80;
const LAST_BALL_MILLISECONDS = 220;

export function lastTicket({ receipt } = standing) {
  return receipt && ifReadable(() => readTicket(receipt));
}

function light(cell) {
  for (const each of document.querySelectorAll("#paytable li")) {
    each.classList.toggle("is-paid", each === cell);
  }
}

export function clearDraw() {
  for (const tile of document.querySelectorAll(".tile[data-order]")) {
    delete tile.dataset.order;
    tile.classList.remove("is-hit", "is-landing");
    tile.querySelector(".tile-news")?.remove();
  }
  light(null);
}

/** The player may have changed the ticket meanwhile, and then its paytable is not on show. */
function lightHits({ level, picks }, hits) {
  const chosen = chosenTicket();
  const isOnShow = chosen.level === level && chosen.picks.length === picks.length;
  light(isOnShow ? document.querySelectorAll("#paytable li")[hits] : null);
}

/** Shows the ball at `index`, and gives its tile and the hits so far. */
function markBall(ticket, index) {
  const isHit = (ball) => ticket.picks.includes(ball);
  const ball = ticket.balls[index];
  const tile = boxes()[ball - 1]?.closest(".tile") ?? element("span");
  const hits = ticket.balls.slice(0, index + 1).filter(isHit).length;
  tile.dataset.order = index + 1;
  tile.classList.toggle("is-hit", isHit(ball));
  const news = isHit(ball) ? gettext("hit") : gettext("drawn");
  tile.append(element("span", { class: "tile-news visually-hidden" }, news));
  lightHits(ticket, hits);
  return { tile, hits };
}

function landBall(ticket, index) {
  if (!index) clearDraw();
  const { tile, hits } = markBall(ticket, index);
  // Styles are applied here, or a ball that is drawn twice running would not land again.
  tile.getAnimations({ subtree: true });
  tile.classList.add("is-landing");
  document.getElementById("headline").textContent = gettext("Hits: %(hits)s", { hits });
  cue(tile.classList.contains("is-hit") ? "hit" : "ball");
}

export function sceneFor(_before, after) {
  const ticket = lastTicket(after);
  return ticket?.balls.map((_, index, { length }) => ({
    show: () => landBall(ticket, index),
    milliseconds: index < length - 1 ? BALL_MILLISECONDS : LAST_BALL_MILLISECONDS,
  }));
}

function showDraw() {
  clearDraw();
  const ticket = document.querySelector("#headline .result") && lastTicket();
  for (const index of ticket?.balls.keys() ?? []) markBall(ticket, index);
}

document.addEventListener("glasshouse:start", showDraw);
document.addEventListener("glasshouse:reply", showDraw);
