// Pieces that every kind of finding is made from.

import { element, icon } from "../../site/dom.js";
import { gettext } from "../../site/text.js";
import { statusMark } from "../report.js";
import { NOT_CHECKED } from "../verdicts.js";

export function verdict(status, meaning, ...body) {
  return element(
    "div",
    { class: "verdict", "data-verdict": status },
    element(
      "p",
      { class: "verdict-line" },
      element("span", { class: "verdict-status" }, statusMark(status)),
    ),
    element("p", { class: "verdict-meaning" }, meaning),
    element("div", { class: "verdict-body" }, ...body),
  );
}

export function outcomeList(outcome, hits = []) {
  const item = (each) =>
    element("li", hits.includes(each) ? { class: "is-hit" } : {}, String(each));
  return element("ol", { class: "outcome" }, [outcome].flat().map(item));
}

export function omissionList(texts) {
  if (!texts.length) return null;
  const item = (text) =>
    element("li", { class: "check" }, icon(NOT_CHECKED), element("div", {}, text));
  return element(
    "div",
    { class: "working omissions" },
    element("h3", {}, gettext("Not covered by this verdict")),
    element("ul", { class: "checks" }, texts.map(item)),
  );
}
