// Keeps what stands under the board up to date, with as few requests as will do.

import { isPractice } from "../site/storage.js";

const LISTED = 8;
const REDRAW_MILLISECONDS = 3000;
const otherTabs = new BroadcastChannel("glasshouse");
const chartFrame = document.getElementById("redraw");
let isChartInView = false;
let redrawing = null;

function catchUp() {
  if (!document.hidden) document.dispatchEvent(new CustomEvent("glasshouse:behind"));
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
