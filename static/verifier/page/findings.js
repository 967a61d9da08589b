// Shows whatever the verify page has found.

import { element, icon } from "../../site/dom.js";
import { gettext, localNumber, say } from "../../site/text.js";
import { checkList, drawsWorking, meaningOf, STATUS_WORDS, working } from "../report.js";
import { MATCH, MISMATCH, NOT_CHECKED, verdictOf } from "../verdicts.js";
import { claim, pair } from "./claim-findings.js";
import { omissionList, outcomeList, verdict } from "./parts.js";

const FAULTS_SHOWN = 200;

function faultItem({ source, position, name, status, reason, slips = [] }) {
  const where = [source, position && gettext("entry %(position)s", { position }), name]
    .filter(Boolean)
    .join(" · ");
  const text = element(
    "div",
    {},
    `${say(STATUS_WORDS[status])}: ${where}`,
    element("p", { class: "check-reason" }, say(reason)),
    slips.map((slip) => element("p", {}, `${gettext("A slip may explain it")}: ${say(slip)}`)),
  );
  return element("li", { class: `check is-${status}` }, icon(status), text);
}

function historyMeaning({ status, counts }) {
  if (status === MISMATCH)
    return gettext("Something here does not check out. Each fault is named below.");
  if (status === NOT_CHECKED)
    return gettext("Nothing is contradicted, but not everything could be checked.");
  if (status === MATCH) {
    return gettext("Every entry checks out, and is tied to a commitment that you saw or gave.");
  }
  return counts.recorded
    ? gettext(
        "Every entry is consistent, and none contradicts the record in the file. That proves as much as you trust the file.",
      )
    : gettext(
        "Every entry is consistent. Only those counted as a match are tied to a commitment that you saw or gave.",
      );
}

function history(report) {
  const tiles = [
    ...Object.entries(STATUS_WORDS).map(([status, word]) => [status, say(word)]),
    ...[
      ["recorded", gettext("Agree with the file’s record")],
      ["void", gettext("Void")],
      ["missing", gettext("Missing")],
      ["omitted", gettext("Left out")],
    ].filter(([key]) => report.counts[key]),
  ];
  const tile = ([key, label]) =>
    element(
      "div",
      {},
      element("dt", {}, label),
      element("dd", { "data-count": key }, localNumber(report.counts[key])),
    );
  const faults = [...report.faults[MISMATCH], ...report.faults[NOT_CHECKED]].slice(0, FAULTS_SHOWN);
  const more = report.faultCount - faults.length;
  const list = element("ol", { class: "checks" }, faults.map(faultItem));
  const rest = more
    ? element(
        "p",
        { class: "hint" },
        gettext("And %(more)s more. The command line lists them all.", { more: localNumber(more) }),
      )
    : null;
  const body = element(
    "div",
    { class: "stack" },
    element("dl", { class: "tiles-of-figures" }, tiles.map(tile)),
    list,
    rest,
    omissionList(
      [...report.omissions.values()].map(
        ({ reason, count }) => `${say(reason)} (${localNumber(count)})`,
      ),
    ),
  );
  return verdict(report.status, historyMeaning(report), body);
}

function search({ anchor, reached, steps }) {
  const values = { steps: localNumber(steps) };
  if (!anchor)
    return verdict(
      NOT_CHECKED,
      gettext("This is the hash at step %(steps)s. Give an anchor to check it against.", values),
      outcomeList(reached),
    );
  if (reached === anchor)
    return verdict(MATCH, gettext("It reaches the anchor at step %(steps)s.", values));
  return verdict(
    NOT_CHECKED,
    gettext(
      "It has not reached the anchor by step %(steps)s. A Glasshouse chain ends at 1,000; for another site’s, try more steps.",
      values,
    ),
  );
}

function typed({ receipt, game, steps, checks }) {
  const fault = checks.some(({ reason }) => reason) ? meaningOf(checks, receipt) : "";
  if (!steps.length) {
    return verdict(
      verdictOf(checks),
      [fault, gettext("A bubble question’s draws need its receipt, which lists the options.")].join(
        " ",
      ),
      checkList(checks, receipt),
    );
  }
  const meaning = checks.length
    ? gettext("The outcome and the payout were not checked. Compare this outcome with yours.")
    : gettext(
        "Compare this outcome with what you were shown. Add the commitment or the anchor to check the hash too.",
      );
  const outcome = steps.filter(({ isPartial }) => !isPartial).map(({ result }) => result);
  const shown = element(
    "div",
    { class: "working" },
    element("h3", {}, gettext("The draws")),
    drawsWorking(receipt, game, steps),
  );
  return verdict(
    verdictOf(checks),
    `${fault} ${meaning}`,
    outcomeList(outcome),
    checkList(checks, receipt),
    shown,
  );
}

function receipt({ receipt: checked, checks, note }) {
  const meaning = [note && say(note), meaningOf(checks, checked)].filter(Boolean).join(" ");
  return verdict(verdictOf(checks), meaning, checkList(checks, checked), working(checked));
}

function choice({ reason, choices }) {
  const link = ({ round, address }) =>
    element("a", { class: "button", href: address }, gettext("Check round %(round)s", { round }));
  return verdict(NOT_CHECKED, say(reason), element("p", { class: "actions" }, choices.map(link)));
}

function refusal({ reason, status = NOT_CHECKED }) {
  return verdict(status, say(reason));
}

export function findingElement(finding) {
  return { choice, claim, history, pair, receipt, refusal, search, typed }[finding.kind](finding);
}
