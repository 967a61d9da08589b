// Keeps what stands under the board up to date, with as few requests as will do.

import { table } from "../panel/standing.js";
import { on, tell } from "../site/dom.js";
import { isPractice } from "../site/storage.js";

const LISTED = 8;
const REDRAW_MILLISECONDS = 3000;
const otherTabs = new BroadcastChannel("glasshouse");
const chartFrame = document.getElementById("redraw");
let isChartInView = false;
let redrawing = null;
// Whether an action has been on its way since the list was asked for. The list may then be older.
let isOvertaken = false;

function catchUp() {
  if (!document.hidden) tell("behind");
}

function isChartDue() {
  const roundsIn = (id) => document.getElementById(id)?.dataset.rounds;
  return isChartInView && roundsIn("chart") !== roundsIn("totals");
}

function redrawAfter(milliseconds) {
  if (redrawing || !isChartDue()) return;
  redrawing = setTimeout(() => {
    redrawing = null;
    if (isChartDue()) chartFrame.dispatchEvent(new CustomEvent("glasshouse:redraw"));
  }, milliseconds);
}

function trim() {
  for (const row of [...document.querySelectorAll("#recent-rounds li")].slice(LISTED)) row.remove();
  redrawAfter(REDRAW_MILLISECONDS);
}

function tellOtherTabs() {
  if (!isPractice) otherTabs.postMessage("played");
}

on("htmx:beforeRequest", "#play, #recent", (asker) => {
  isOvertaken = asker.id === "play" || table.ariaBusy === "true";
});
on("htmx:beforeSwap", "#recent", (_recent, { detail }) => {
  if (!isOvertaken) return;
  detail.shouldSwap = false;
  catchUp();
});
// A chart that arrives during a draw may already hold that ticket, so it waits for the result.
on("htmx:beforeSwap", "#redraw", (frame, { detail }) => {
  if (!detail.shouldSwap || table.ariaBusy !== "true") return;
  detail.shouldSwap = false;
  const swap = () => htmx.swap(frame, detail.serverResponse, { swapStyle: "none" });
  document.addEventListener("glasshouse:reply", swap, { once: true });
});
on("htmx:afterRequest", "#recent", () => tell("refreshed"));
document.addEventListener("glasshouse:refreshed", trim);
document.addEventListener("glasshouse:reply", trim);
document.addEventListener("glasshouse:reply", tellOtherTabs);
// With no reply, the action may still have been played.
document.addEventListener("glasshouse:lost", catchUp);
document.addEventListener("glasshouse:lost", tellOtherTabs);
otherTabs.addEventListener("message", catchUp);
document.addEventListener("visibilitychange", catchUp);

if (chartFrame) {
  new IntersectionObserver((entries) => {
    isChartInView = entries.at(-1).isIntersecting;
    redrawAfter(0);
  }).observe(chartFrame);
}
