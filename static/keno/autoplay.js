// Plays a ticket again and again, through the ordinary form. Each bet waits until the one before
// has been checked, and anything unexpected stops the lot.

import { announce, on } from "../site/dom.js";
import { load } from "../site/storage.js";
import { gettext } from "../site/text.js";
import { parseCents } from "../verifier/amounts.js";
import { amount } from "../verifier/rounds/money.js";
import { MATCH } from "../verifier/verdicts.js";

const MAX_TICKETS = 1000;
const PAUSE_MILLISECONDS = { moving: 950, instant: 120 };
const byId = (id) => document.getElementById(id);
let session = null;

function show(text) {
  byId("autoplay-status").textContent = text;
  byId("autoplay-toggle").textContent = session ? gettext("Stop") : gettext("Start");
}

function stop(reason) {
  if (!session) return;
  clearTimeout(session.timer);
  const text = `${reason} ${tally()}`;
  session = null;
  show(text);
  announce(text);
}

function tally() {
  const { played, tickets, profit } = session;
  return gettext("%(played)s of %(tickets)s played, profit %(profit)s.", {
    played,
    tickets,
    profit: amount(profit),
  });
}

/** Cents, undefined where the field is empty, or null where it cannot be read. */
function limitIn(id) {
  return byId(id).value.trim() ? parseCents(byId(id).value) || null : undefined;
}

function start() {
  byId("autoplay").open = true;
  const tickets = /^\s*\d{1,4}\s*$/.test(byId("autoplay-tickets").value)
    ? Number(byId("autoplay-tickets").value)
    : 0;
  const [gain, loss] = [limitIn("autoplay-gain"), limitIn("autoplay-loss")];
  if (tickets < 1 || tickets > MAX_TICKETS) return show(gettext("Play 1 to 1000 tickets."));
  if (gain === null || loss === null)
    return show(gettext("A limit is an amount above zero, such as 25.00, or empty."));
  session = { tickets, gain, loss, played: 0, profit: 0n };
  show(tally());
  byId("main-action").click();
}

function reasonToStop() {
  if (session.gain && session.profit >= session.gain)
    return gettext("Stopped at your profit limit.");
  if (session.loss && -session.profit >= session.loss)
    return gettext("Stopped at your loss limit.");
  return session.played >= session.tickets ? gettext("Finished.") : null;
}

document.addEventListener("glasshouse:checked", ({ detail: { answered, receipt, status } }) => {
  if (!session) return;
  if (!answered) return stop(gettext("Stopped: that bet was not accepted."));
  if (status !== MATCH) return stop(gettext("Stopped: a round did not check out."));
  session.played++;
  session.profit += parseCents(receipt.payout) - parseCents(receipt.stake);
  const reason = reasonToStop();
  if (reason) return stop(reason);
  show(tally());
  clearTimeout(session.timer);
  session.timer = setTimeout(
    () => byId("main-action").click(),
    PAUSE_MILLISECONDS[load("setting:instant") ? "instant" : "moving"],
  );
});

document.addEventListener("glasshouse:notice", () =>
  stop(gettext("Stopped: a round did not check out.")),
);
document.addEventListener("glasshouse:ticket", () =>
  stop(gettext("Stopped: you changed the ticket.")),
);
on("input", "#stake", () => stop(gettext("Stopped: you changed the ticket.")));
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, () =>
    stop(gettext("Stopped: the server did not answer properly.")),
  );
}

on("click", "#autoplay-toggle", () => (session ? stop(gettext("Stopped.")) : start()));
on("keydown", "#autoplay input", (field, event) => {
  // Enter in any field of the form would otherwise place one ordinary bet.
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!session) start();
});
