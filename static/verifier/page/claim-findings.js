// Shows what was found about another site's round, or its whole seed pair.

import { download, element, icon } from "../../site/dom.js";
import { gettext, localNumber, phrase, say } from "../../site/text.js";
import { outcomesAsCsv } from "../operators/seed-pairs.js";
import { checkList } from "../report.js";
import { CONSISTENT, MISMATCH, NOT_CHECKED, overall, verdictOf } from "../verdicts.js";
import { omissionList, outcomeList, verdict } from "./parts.js";

const ROWS_SHOWN = 1000;
const TITLES = { payout: phrase("The payout is the stake times the multiplier") };

function button(attributes, onClick, ...content) {
  const made = element("button", { type: "button", class: "button", ...attributes }, ...content);
  // The page scrolls to an answer, so the second half of a double click can land here.
  made.addEventListener("click", (event) => event.detail < 2 && onClick());
  return made;
}

function slipNotice(slip, mend, isFirst) {
  return element(
    "div",
    { class: "slip stack", "data-slip": slip.name },
    element("h3", {}, slip.isUnsure ? gettext("Possibly a slip") : gettext("Probably a slip")),
    element("p", {}, say(slip.reason)),
    slip.mended &&
      element(
        "p",
        {},
        button(isFirst ? { id: "mend" } : {}, () => mend(slip), say(slip.change)),
      ),
  );
}

const slipNotices = ({ slips, mend }) =>
  slips.map((slip, place) => slipNotice(slip, mend, place === 0));

function appliedNotice({ applied }) {
  const words =
    applied && gettext("Checked again with your change: %(change)s.", { change: applied });
  return words && element("p", { class: "slip" }, words);
}

function meaningOf({ checks }) {
  const { reason } = checks.find((check) => check.status === overall(checks));
  if (reason) return say(reason);
  const sentences = [
    gettext("These inputs give this outcome under the operator’s published scheme."),
    verdictOf(checks) === CONSISTENT &&
      gettext("Nothing ties it to a commitment made before the round."),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function claim(finding) {
  const { checks, outcome, hits, advice, working, omissions } = finding;
  const lines = working.map((line) => element("p", {}, say(line)));
  const shown = verdict(
    verdictOf(checks),
    meaningOf(finding),
    appliedNotice(finding),
    slipNotices(finding),
    advice && element("p", { class: "slip" }, say(advice)),
    outcomeList(outcome, hits),
    checkList(checks, null, TITLES),
    lines.length
      ? element("div", { class: "working" }, element("h3", {}, gettext("The bet")), lines)
      : null,
    omissionList(omissions.map(say)),
  );
  const limit = gettext("for the draw. The prize was not checked.");
  if (finding.isDrawOnly) shown.querySelector(".verdict-status").append(` ${limit}`);
  return shown;
}

function outcomeTable(rows) {
  const row = ([nonce, ...items]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, String(nonce)),
      element("td", {}, items.join(" ")),
    );
  const headings = [gettext("Nonce"), gettext("Balls or cards")];
  const table = element(
    "table",
    { class: "figures" },
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        headings.map((text) => element("th", { scope: "col" }, text)),
      ),
    ),
    element("tbody", {}, rows.map(row)),
  );
  const attributes = { tabindex: 0, role: "group", "aria-label": gettext("A whole seed pair") };
  return element("div", { class: "scrolls outcomes", ...attributes }, table);
}

export function pair(finding) {
  const { name, rows, isKeno, checks } = finding;
  const values = { first: rows[0][0], last: rows.at(-1)[0], shown: localNumber(ROWS_SHOWN) };
  const save = () =>
    download(`${name}-${values.first}-${values.last}.csv`, outcomesAsCsv(rows, isKeno), "text/csv");
  const isWrongSeed = overall(checks) === MISMATCH;
  const body = element(
    "div",
    { class: "stack" },
    appliedNotice(finding),
    slipNotices(finding),
    checks.length ? checkList(checks) : null,
    element(
      "p",
      {},
      button({ id: "download-outcomes" }, save, icon("download"), gettext("Download as CSV")),
    ),
    outcomeTable(rows.slice(0, ROWS_SHOWN)),
    rows.length > ROWS_SHOWN
      ? element(
          "p",
          { class: "hint" },
          gettext("These are the first %(shown)s. The download has them all.", values),
        )
      : null,
  );
  const meaning = isWrongSeed
    ? meaningOf(finding)
    : gettext(
        "These are the outcomes of nonces %(first)s to %(last)s. Compare them with your history.",
        values,
      );
  return verdict(isWrongSeed ? MISMATCH : NOT_CHECKED, meaning, body);
}
