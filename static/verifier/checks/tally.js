// What checking a history found. A round counts once, however many files hold it.

import { excerpt, phrase } from "../../site/text.js";
import { isObject } from "../reading/fields.js";
import { CONSISTENT, MATCH, MISMATCH, NOT_CHECKED, verdictOf } from "../verdicts.js";

const FAULTS_KEPT = 200;
const OMISSIONS_KEPT = 50;

/** Rounds in brief, such as "1–3, 7". */
export function ranges(rounds) {
  const spans = [];
  for (const round of [...rounds].sort((one, other) => one - other)) {
    if (spans.at(-1)?.last === round - 1) spans.at(-1).last = round;
    else spans.push({ first: round, last: round });
  }
  return spans.map(({ first, last }) => (first === last ? first : `${first}–${last}`)).join(", ");
}

export class Tally {
  counts = {
    [MATCH]: 0,
    [CONSISTENT]: 0,
    [MISMATCH]: 0,
    [NOT_CHECKED]: 0,
    recorded: 0,
    void: 0,
    missing: 0,
    omitted: 0,
  };
  faults = { [MISMATCH]: [], [NOT_CHECKED]: [] };
  faultCount = 0;
  // What the verdicts on other operators' rounds do not cover, each with how often it came up.
  omissions = new Map();

  get status() {
    if (this.faults[MISMATCH].length) return MISMATCH;
    if (this.faultCount) return NOT_CHECKED;
    return [CONSISTENT, MATCH].find((status) => this.counts[status]) ?? NOT_CHECKED;
  }

  addFault({ source, position, value }, status, reason, slips) {
    this.faultCount++;
    if (this.faults[status].length >= FAULTS_KEPT) return;
    const names = isObject(value) ? [value.scheme, value.game, value.round] : [];
    const name = names
      .filter((each) => ["string", "number"].includes(typeof each))
      .map((each) => excerpt(each))
      .join(" ");
    this.faults[status].push({ source, position, name, status, reason, slips });
  }

  addOmission(omission) {
    const isRoom =
      this.omissions.size < OMISSIONS_KEPT || this.omissions.has(JSON.stringify(omission));
    const reason = isRoom
      ? omission
      : phrase("More that was not checked. The command line lists it all.");
    const key = JSON.stringify(reason);
    this.omissions.set(key, { reason, count: (this.omissions.get(key)?.count ?? 0) + 1 });
  }

  /** Counts one round, from checks that each have their `entry`. A shared fault is listed once. */
  add(checks) {
    const faults = checks.filter(({ status }) => status !== MATCH);
    const distinct = new Map(faults.map((fault) => [JSON.stringify(fault.reason), fault]));
    for (const { entry, status, reason, slips } of distinct.values()) {
      this.addFault(entry, status, reason, slips);
    }
    this.counts[verdictOf(checks)]++;
    if (checks[0].entry.value?.void === true) this.counts.void++;
    if (!faults.length && checks.some(({ name }) => name === "record")) this.counts.recorded++;
  }

  addGap(entry, first, last) {
    this.counts.missing += last - first + 1;
    const reason =
      first === last
        ? phrase("Round %(first)s of this chain is missing.", { first })
        : phrase("Rounds %(first)s to %(last)s of this chain are missing.", { first, last });
    this.addFault(entry, NOT_CHECKED, reason);
  }

  addOmitted(entry, rounds) {
    this.counts.omitted += rounds.length;
    const reason = phrase(
      "The history leaves out these witnessed rounds of this chain: %(rounds)s.",
      { rounds: ranges(rounds) },
    );
    this.addFault(entry, NOT_CHECKED, reason);
  }
}
