// Marks the balls of a reply on the grid, and lights the cell of the paytable that paid.

import { element } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { receiptIn } from "../verifier/receipt-marks.js";

const stage = () => document.querySelector(".stage");

export function lastTicket() {
  const link = document.querySelector("#place [data-receipt]");
  return link && receiptIn(link);
}

export function clearDraw() {
  for (const tile of document.querySelectorAll(".tile[data-order]")) {
    delete tile.dataset.order;
    tile.classList.remove("is-hit");
    tile.querySelector(".tile-news")?.remove();
  }
  document.querySelector("#paytable .is-paid")?.classList.remove("is-paid");
}

function markBall(ball, order, isHit) {
  const tile = document.getElementById(`pick-${ball}`)?.closest(".tile");
  if (!tile) return;
  tile.dataset.order = order;
  tile.classList.toggle("is-hit", isHit);
  const news = isHit ? gettext("hit") : gettext("drawn");
  tile.append(element("span", { class: "tile-news visually-hidden" }, news));
}

function lightPaidCell({ level, picks }, hits) {
  const cells = document.querySelectorAll("#paytable li");
  const isOnShow = document.getElementById(`level-${level}`)?.checked;
  if (isOnShow && cells.length === picks.length + 1) cells[hits].classList.add("is-paid");
}

/** The marks come from the receipt, which is checked, and not from the board's markup. */
function showDraw(isFresh) {
  clearDraw();
  const ticket = lastTicket();
  if (!document.querySelector("#headline .result") || !ticket?.balls?.length) return;
  // Styles are applied here, or a ball that is drawn twice running would not land again.
  stage().getAnimations({ subtree: true });
  stage().classList.toggle("is-fresh", isFresh);
  for (const [index, ball] of ticket.balls.entries()) {
    markBall(ball, index + 1, ticket.picks.includes(ball));
  }
  lightPaidCell(ticket, ticket.balls.filter((ball) => ticket.picks.includes(ball)).length);
}

document.addEventListener("glasshouse:start", () => showDraw(false));
document.addEventListener("glasshouse:reply", ({ detail }) => showDraw(detail.isAccepted));
