// Compares what a board shows with what the rules give.
//
// Markup could mark a false figure as anything, so no mark is trusted. The board is read as a
// player reads it: every visible number, card, field and action, in order. A game lists what each
// region must hold, and anything outside those regions must hold none.

import { gettext, localNumber } from "../../site/text.js";
import { decimalText } from "../../verifier/fair.js";
import { readDecimal } from "../../verifier/reading/fields.js";

// An invisible character counts too, because one can reverse the digits after it.
const FIGURE = /−?\p{N}+(?:[.,\u00a0]\p{N}+)*|\p{Cf}/gu;
export const ACTIONS = "#main-action, button[name=move], button[name=answer]";
const MESSAGES = ".field-error, .toast";
const HIDDEN = ".visually-hidden";

export const numbersIn = (text) => text.match(FIGURE) ?? [];
const tidied = (text) => text.replace(/\s+/g, " ").trim();

export function action(label, key, value = "") {
  return `“${label}” (${[value, key].filter(Boolean).join(", ")})`;
}

export const field = (id, value) => (value ? `#${id} = ${value}` : `#${id}`);

/** A fraction as a percentage, with halves rounded to even as the server rounds them. */
export function percent(numerator, denominator, places = 2) {
  return rounded(100n * numerator, denominator, places);
}

export function rounded(numerator, denominator, places = 0) {
  const size = (numerator < 0n ? -numerator : numerator) * 10n ** BigInt(places);
  const [whole, twiceRest] = [size / denominator, 2n * (size % denominator)];
  const units = whole + (twiceRest + (whole % 2n) > denominator ? 1n : 0n);
  return localNumber(decimalText(numerator < 0n ? -units : units, places));
}

/** What the line that names a settled round's result must say, and its colour. */
export function resultOf(receipt) {
  const profit = readDecimal(receipt, "payout") - readDecimal(receipt, "stake");
  const amount = rounded(profit < 0n ? -profit : profit, 100n, 2);
  if (receipt.void) return tidied(`${gettext("Void")} (void)`);
  if (profit > 0n) return tidied(`${gettext("Won %(amount)s", { amount })} (won)`);
  if (profit < 0n) return tidied(`${gettext("Lost %(amount)s", { amount })} (lost)`);
  return `${gettext("Stake back")} (even)`;
}

function isVisible(node) {
  const range = document.createRange();
  range.selectNode(node);
  return range.getClientRects().length > 0 && !node.parentElement.closest(HIDDEN);
}

function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter((text) => text.data.trim() && isVisible(text)).map(({ data }) => data);
}

/** A card prints its rank and suit in several places, and all must agree. */
function readCard(card) {
  const suits = [...card.querySelectorAll("use")].map((use) => use.href.baseVal.slice(-1));
  return [...new Set([...textsIn(card), ...suits])].join("").replace("10", "T");
}

function readResult(result) {
  const colour = [...result.classList].filter((name) => name !== "result").join(" ");
  return tidied(`${textsIn(result).join(" ")} (${colour.replace("is-", "")})`);
}

export function readField(input) {
  return input.closest(HIDDEN) ? "–" : field(input.id, input.type === "text" ? "" : input.value);
}

// Elements that are read whole.
const READERS = {
  ".card:not(.is-back)": readCard,
  ".result": readResult,
  input: readField,
};

/** A shape could spell any figure, so a board may draw only the page's own icons. */
function isDrawing(element) {
  if (!element.matches("use")) return element.matches("svg *");
  return !document.getElementById(element.getAttribute("href")?.slice(1))?.matches("symbol");
}

/** What must not go unnoticed inside an element whose text is read whole, or not at all. */
function straysIn(element) {
  const isStray = (each) => each.matches(`input, ${ACTIONS}`) || isDrawing(each);
  const strays = [...element.querySelectorAll("*")].filter(isStray);
  return strays.map((node) => ({ node, figure: `<${node.localName}>` }));
}

/** Yields { node, figure } in reading order. */
function* read(node, readers, skipped) {
  if (node.nodeType === Node.TEXT_NODE) {
    const numbers = numbersIn(node.data);
    if (!numbers.length || !isVisible(node)) return;
    yield* numbers.map((figure) => ({ node: node.parentElement, figure }));
  }
  if (node.nodeType !== Node.ELEMENT_NODE) return;
  const selector = Object.keys(readers).find((each) => node.matches(each));
  if (selector) yield { node, figure: readers[selector](node) };
  if (selector || node.matches("svg") || (skipped && node.matches(skipped))) {
    return yield* straysIn(node);
  }
  if (node.matches(ACTIONS)) {
    yield { node, figure: action(tidied(textsIn(node)[0] ?? ""), node.dataset.key, node.value) };
  }
  // A closed one would hide whatever is in it.
  if (node.matches("details")) yield { node, figure: field(node.id || "details") };
  for (const child of node.childNodes) yield* read(child, readers, skipped);
}

export function figuresIn(root) {
  return [...read(root, READERS)].map(({ figure }) => figure);
}

function firstDifference(shown, expected) {
  const length = Math.max(shown.length, expected.length);
  const at = Array.from({ length }).findIndex((_, index) => shown[index] !== expected[index]);
  return at < 0 ? null : { shown: shown[at] ?? "–", expected: expected[at] ?? "–" };
}

/**
 * The first { shown, expected } that differ within `roots`, or null. `regions` maps a selector to
 * its figures, or to null where anything may stand. Only a refusal may word a message as it likes.
 */
export function findMisreading(roots, regions, { readers, isRefusal }) {
  const expected = { ...regions, "*": regions["*"] === null ? null : [] };
  const selectors = Object.keys(expected);
  const found = roots.flatMap((root) => [
    ...read(root, { ...readers, ...READERS }, isRefusal && MESSAGES),
  ]);
  const regionOf = (node) => selectors.find((selector) => node.closest(selector));
  const isUntouched = (selector) => {
    const region = document.getElementById("board").querySelector(selector);
    return region && !roots.some((root) => root.contains(region));
  };
  for (const selector of selectors.filter((each) => expected[each])) {
    const shown = found.filter(({ node }) => regionOf(node) === selector);
    if (!shown.length && isUntouched(selector)) continue;
    const figures = shown.map(({ figure }) => figure);
    const difference = firstDifference(figures, expected[selector].map(String));
    if (difference) return difference;
  }
  return null;
}
