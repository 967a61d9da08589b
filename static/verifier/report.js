// Shows a receipt's verdict, its checks, and the working behind them.

import { element, icon } from "../site/dom.js";
import { gettext, localNumber, phrase, say } from "../site/text.js";
import { hashText, toHex } from "./fair.js";
import { readHash } from "./reading/fields.js";
import { readDraws, readGame, readRound } from "./receipts.js";
import { CONSISTENT, MATCH, MISMATCH, NOT_CHECKED, ifReadable, overall, verdictOf } from "./verdicts.js";

export const STATUS_WORDS = {
  [MATCH]: phrase("Match"),
  [CONSISTENT]: phrase("Consistent"),
  [MISMATCH]: phrase("Mismatch"),
  [NOT_CHECKED]: phrase("Not checked"),
};

const TITLES = {
  receipt: phrase("The receipt can be read"),
  head: phrase("The revealed hash fits the commitment"),
  anchor: phrase("It has its stated place in the chain"),
  draws: phrase("The draws follow from the revealed hash and the salt"),
  payout: phrase("The play was legal and the payout is right"),
  witness: phrase("It is what this browser sent and was shown"),
  record: phrase("It agrees with the record in the file"),
  typed: phrase("Its commitment is the one you were shown"),
  walk: phrase("The outcome is the one expected"),
  commitment: phrase("The server seed fits its commitment"),
  outcome: phrase("The outcome is the one expected"),
  hits: phrase("The picks make a ticket, and its hits are counted"),
  multiplier: phrase("The multiplier follows from the moves"),
};

// What a round that passes is known to be, by the strongest check that it had.
const MEANINGS = {
  witness: phrase("This is the round you played, dealt as promised."),
  typed: phrase(
    "This round was dealt from the commitment you were shown. Compare its salt and bet with yours.",
  ),
  record: phrase(
    "The receipt agrees with itself and with the record in the file. That proves as much as you trust the file.",
  ),
};

export function statusMark(status) {
  return element("span", { class: `status is-${status}` }, icon(status), say(STATUS_WORDS[status]));
}

export function meaningOf(checks, receipt) {
  const status = overall(checks);
  const prefix = receipt?.void === true ? `${gettext("Void round.")} ` : "";
  if (status !== MATCH) return prefix + say(checks.find((check) => check.status === status).reason);
  const known = Object.keys(MEANINGS).find((key) => checks.some(({ name }) => name === key));
  const own = known === "witness" && ifReadable(() => readGame(receipt).witnessed);
  if (known) return prefix + say(own || MEANINGS[known]);
  return prefix + gettext("The receipt agrees with itself, but this browser did not play all of it.");
}

export function checkList(checks, receipt, ownTitles = {}) {
  const titles = {
    ...TITLES,
    draws: ifReadable(() => readGame(receipt))?.drawsTitle ?? TITLES.draws,
    ...ownTitles,
  };
  const item = ({ name, status, reason }) =>
    element(
      "li",
      { class: `check is-${status}`, "data-check": name, "data-status": status },
      icon(status),
      element(
        "div",
        {},
        element("span", { class: "visually-hidden" }, `${say(STATUS_WORDS[status])}: `),
        say(titles[name]),
        reason && element("p", { class: "check-reason" }, say(reason)),
      ),
    );
  return element("ol", { class: "checks" }, checks.map(item));
}

function drawsTable(steps) {
  const headings = [
    gettext("Cursor"),
    gettext("Digest"),
    gettext("Number"),
    gettext("Index"),
    gettext("Result"),
  ];
  const row = ({ cursor, digest, fraction, options, index, result }) => {
    const cells = [
      cursor,
      element("code", { title: toHex(digest) }, toHex(digest).slice(0, 16)),
      localNumber(fraction.toFixed(12).slice(0, 8)),
      `× ${options} → ${index}`,
      element("strong", {}, result),
    ];
    return element(
      "tr",
      {},
      cells.map((cell) => element("td", {}, cell)),
    );
  };
  const table = element(
    "table",
    { class: "figures draws" },
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        headings.map((text) => element("th", { scope: "col" }, text)),
      ),
    ),
    element("tbody", {}, steps.map(row)),
  );
  return element(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": gettext("The draws") },
    table,
  );
}

function chainWorking(receipt) {
  const link = readHash(receipt, "link");
  return [
    element(
      "p",
      {},
      gettext(
        "Hashing the revealed hash once gives the commitment. Each further step goes back one round, and step %(round)s is the anchor.",
        { round: readRound(receipt) },
      ),
    ),
    element("p", { class: "formula" }, `SHA-256(${link}) = ${hashText(link)}`),
  ];
}

export function drawsWorking(receipt, game, steps) {
  const [link, round] = [readHash(receipt, "link"), readRound(receipt)];
  return [
    element(
      "p",
      {},
      gettext(
        "Each draw mixes the revealed hash with the salt. The first 8 bytes of the digest, over 2⁶⁴, are a number from 0 to 1; times the options and rounded down, it is the index.",
      ),
    ),
    element(
      "p",
      { class: "formula" },
      `HMAC-SHA256(${link.slice(0, 8)}…, "${receipt.salt}-${round}-{cursor}")`,
    ),
    drawsTable(steps),
    element("p", {}, say(game.drawsNote)),
  ];
}

/** As much of the working as the receipt allows; the checks say what is wrong with the rest. */
export function working(receipt) {
  const game = ifReadable(() => readGame(receipt));
  if (!game) return element("div");
  const parts = [
    [gettext("The chain"), () => chainWorking(receipt)],
    [
      gettext("The draws"),
      () => drawsWorking(receipt, game, game.steps(receipt, readDraws(receipt))),
    ],
    [
      gettext("The payout"),
      () => game.payoutWorking?.(receipt).map((line) => element("p", {}, say(line))),
    ],
  ];
  const section = ([title, build]) => {
    const content = ifReadable(build);
    return content ? [element("h3", {}, title), ...content] : [];
  };
  return element("div", { class: "working" }, parts.flatMap(section));
}

/** Fill a [data-verdict] element. The working is built only once somebody opens it. */
export function showVerdict(place, receipt, checks) {
  const status = verdictOf(checks);
  place.dataset.verdict = status;
  place.querySelector(".verdict-status").replaceChildren(statusMark(status));
  place.querySelector(".verdict-meaning").textContent = meaningOf(checks, receipt);
  const body = place.querySelector(".verdict-body");
  // In the panel it scrolls, and so needs to be reachable by keyboard.
  body.tabIndex = place.matches("details") ? 0 : -1;
  body.replaceChildren(checkList(checks, receipt));
  const addWorking = () => body.append(working(receipt));
  // One handler and not a listener, because the panel gives each round's verdict in the same place.
  place.ontoggle = () => place.open && !body.querySelector(".working") && addWorking();
  if (place.open !== false) addWorking();
}
