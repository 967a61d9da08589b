// Plays a ticket again and again, through the ordinary form. Each bet waits until the one before
// has been checked, and anything unexpected stops the lot.

import { announce, on } from "../site/dom.js";
import { parseWholeNumber } from "../site/numbers.js";
import { gettext, phrase, say } from "../site/text.js";
import { wantsMotion } from "../table/scene.js";
import { parseCents } from "../verifier/reading/amounts.js";
import { amount } from "../verifier/rounds/money.js";
import { MATCH } from "../verifier/verdicts.js";

const MAX_TICKETS = 1000;
const PAUSE_MILLISECONDS = { moving: 600, instant: 120 };
// A press this soon after a stop was meant to stop it, and must not start it with fresh limits.
const RESTART_MILLISECONDS = 1000;
const byId = (id) => document.getElementById(id);
// It outlives its stop until the ticket that was on its way has been counted.
let session = null;
// A session whose last ticket got no answer, which Start takes up again.
let interrupted = null;
let stoppedAt = -Infinity;

const stake = () => parseCents(byId("stake").value) ?? 0n;
const isRunning = () => session !== null && !session.ending;

function show(text) {
  byId("autoplay-status").textContent = text;
  byId("autoplay-toggle").textContent = isRunning() ? gettext("Stop") : gettext("Start");
  // A ticket bought by hand in between would not have been held to the limits.
  const isResting = isRunning() || session?.isWaiting;
  for (const id of ["main-action", "repeat"]) byId(id).ariaDisabled = isResting ? "true" : null;
}

function report() {
  const { played, tickets, profit, ending, isWaiting, isInDoubt, isUnanswered } = session;
  const tally = gettext("%(played)s of %(tickets)s played, profit %(profit)s.", {
    played,
    tickets,
    profit: amount(profit),
  });
  const text = [ending, !isInDoubt && !isUnanswered && tally].filter(Boolean).join(" ");
  show(text);
  if (!ending || isWaiting) return;
  interrupted = isUnanswered ? { played, profit, isUnanswered } : null;
  session = null;
  announce(text);
}

function stop(reason) {
  if (!session) return;
  if (!session.ending) stoppedAt = performance.now();
  clearTimeout(session.timer);
  session.ending ??= reason;
  report();
}

/** Cents, undefined where the field is empty, or null where it cannot be read. */
function limitIn(id) {
  return byId(id).value.trim() ? parseCents(byId(id).value) || null : undefined;
}

function ticketCount() {
  const count = parseWholeNumber(byId("autoplay-tickets").value) ?? 0;
  return count >= 1 && count <= MAX_TICKETS ? count : null;
}

function unreadableField() {
  if (!ticketCount()) return gettext("Play 1 to 1000 tickets.");
  if ([limitIn("autoplay-gain"), limitIn("autoplay-loss")].includes(null)) {
    return gettext("A limit is an amount above zero, such as 25.00, or empty.");
  }
  return null;
}

/** The fields are read afresh for every ticket, so that a limit typed meanwhile applies. */
function reasonToStop() {
  const [gain, loss] = [limitIn("autoplay-gain"), limitIn("autoplay-loss")];
  session.tickets = ticketCount() ?? session.tickets;
  if (session.played >= session.tickets) return gettext("Finished.");
  if (gain && session.profit >= gain) return gettext("Stopped at your profit limit.");
  const worst = session.profit - stake();
  if (loss && -worst > loss) return gettext("Stopped: the next ticket could pass your loss limit.");
  return unreadableField();
}

/** Asked only as a ticket is due, since a refill can come during the pause before it. */
function lackOfMoney() {
  const balance = parseCents(document.querySelector("#balance strong").textContent);
  const isShort = balance !== null && balance < stake();
  return isShort ? gettext("Stopped: your balance is below the stake.") : null;
}

function playNext() {
  const reason = reasonToStop() ?? lackOfMoney();
  if (reason) return stop(reason);
  report();
  byId("play").requestSubmit(byId("main-action"));
}

function start() {
  byId("autoplay").open = true;
  if (session || performance.now() - stoppedAt < RESTART_MILLISECONDS) return;
  if (unreadableField()) return show(unreadableField());
  const isWaiting = byId("table").ariaBusy === "true";
  session = { tickets: ticketCount(), played: 0, profit: 0n, isWaiting, ...interrupted };
  interrupted = null;
  if (isWaiting) report();
  else playNext();
}

function count({ answered, before, receipt, status, path }) {
  session.isWaiting = byId("table").ariaBusy === "true";
  // If the ticket that got no answer was played, sending it again brings its receipt.
  const wasPlayed = session.isUnanswered && before && receipt?.head === before.place.head;
  if (before) session.isUnanswered = false;
  if (path !== "refill/") {
    if (!answered && !wasPlayed) return stop(gettext("Stopped: that bet was not accepted."));
    // What such a ticket paid is not known, and so neither is the profit.
    session.isInDoubt = status !== MATCH;
    if (session.isInDoubt) return stop(gettext("Stopped: a round did not check out."));
    session.played++;
    session.profit += parseCents(receipt.payout) - parseCents(receipt.stake);
  }
  const reason = session.ending ?? reasonToStop();
  if (reason) return stop(reason);
  report();
  if (session.isWaiting) return;
  session.timer = setTimeout(playNext, PAUSE_MILLISECONDS[wantsMotion() ? "moving" : "instant"]);
}

function noteBet() {
  interrupted = null;
  if (!session) return;
  clearTimeout(session.timer);
  session.isWaiting = true;
}

const stopOn = (type, reason) => document.addEventListener(type, () => stop(say(reason)));
stopOn("glasshouse:notice", phrase("Stopped: the panel has a notice for you."));
stopOn("glasshouse:ticket", phrase("Stopped: you changed the ticket."));
document.addEventListener("glasshouse:lost", () => {
  if (session) session.isUnanswered = true;
  stop(
    gettext(
      "Stopped: the last ticket got no answer. Start finds out whether it was played, and goes on.",
    ),
  );
});
on("input", "#stake", () => stop(gettext("Stopped: you changed the ticket.")));
on("input", "#play", () => {
  stoppedAt = -Infinity;
});
on("htmx:beforeRequest", "#play", noteBet);
document.addEventListener("glasshouse:checked", ({ detail }) => session && count(detail));

on("click", "#autoplay-toggle", () => (isRunning() ? stop(gettext("Stopped.")) : start()));
