// Checks many receipts together: each one alone, then each against its neighbours on its chain.

import { excerpt, phrase } from "../site/text.js";
import {
  Damaged,
  DoubtfulText,
  isObject,
  isVoid,
  readHash,
  readText,
  sameValue,
} from "./fields.js";
import { checkClaim, isClaim, stepsIn } from "./operators.js";
import { MAX_STEPS, Walker, checkReceipt, readGame, readRound, tooManySteps } from "./receipts.js";
import { MATCH, MISMATCH, NOT_CHECKED, ifReadable, overall } from "./verdicts.js";
import { checkWitness } from "./witness.js";

// About how many steps of a chain take as long as one receipt, for a progress bar that keeps pace.
const STEPS_PER_RECEIPT = 50;
const FAULTS_KEPT = 200;

function placeOf(value) {
  return ifReadable(() => {
    readGame(value);
    const [anchor, head, link] = ["anchor", "head", "link"].map((key) => readHash(value, key));
    return { anchor, round: readRound(value), head, link };
  });
}

/** All that a receipt says of the result. Its own checks tie the amounts to these. */
function essentials(receipt) {
  if (receipt.salt instanceof DoubtfulText) return undefined;
  return ifReadable(() => [
    readGame(receipt).essentials(receipt),
    readText(receipt, "salt"),
    isVoid(receipt),
  ]);
}

function contradiction({ place, value }, before) {
  if (before.place.round === place.round) {
    const [one, other] = [essentials(value), essentials(before.value)];
    const differs = !sameValue(before.place, place) || (one && other && !sameValue(one, other));
    return differs && phrase("There are two different receipts for this round.");
  }
  const isBroken = before.place.round === place.round - 1 && before.place.link !== place.head;
  return isBroken && phrase("Its commitment is not the hash that the round before revealed.");
}

function gapBetween(first, last) {
  return first === last
    ? phrase("Round %(first)s of this chain is missing.", { first })
    : phrase("Rounds %(first)s to %(last)s of this chain are missing.", { first, last });
}

/** Finds the browser's record of a round, even if the receipt has moved it to another place. */
export class Witnessed {
  unseen = new Set();
  byKey = new Map();

  constructor(entries) {
    for (const { record, receipt } of entries) {
      this.unseen.add(record);
      this.byKey.set(`head ${record.head}`, record).set(`link ${receipt?.link}`, record);
      this.byKey.set(`${record.anchor} ${record.round}`, record);
    }
  }

  check(receipt, place = placeOf(receipt)) {
    if (!place || !this.byKey.size) return [];
    const keys = [`head ${place.head}`, `link ${place.link}`, `${place.anchor} ${place.round}`];
    const record = keys.map((key) => this.byKey.get(key)).find(Boolean);
    this.unseen.delete(record);
    return checkWitness(receipt, record);
  }
}

export class Report {
  counts = { [MATCH]: 0, [MISMATCH]: 0, [NOT_CHECKED]: 0, void: 0, missing: 0, witnessed: 0 };
  faults = { [MISMATCH]: [], [NOT_CHECKED]: [] };
  faultCount = 0;

  get status() {
    if (this.faults[MISMATCH].length) return MISMATCH;
    return this.faultCount || !this.counts[MATCH] ? NOT_CHECKED : MATCH;
  }

  addFault({ source, position, value }, status, reason) {
    this.faultCount++;
    if (this.faults[status].length >= FAULTS_KEPT) return;
    const names = isObject(value) ? [value.scheme, value.game, value.round] : [];
    const name = names
      .filter((each) => ["string", "number"].includes(typeof each))
      .map(excerpt)
      .join(" ");
    this.faults[status].push({ source, position, name, status, reason });
  }

  add(entry, checks) {
    this.counts[overall(checks)]++;
    if (entry.value?.void === true) this.counts.void++;
    if (checks.some(({ name }) => name === "witness")) this.counts.witnessed++;
    for (const { status, reason } of checks)
      if (status !== MATCH) this.addFault(entry, status, reason);
  }
}

export function checkEntry(value, walker, onProgress) {
  if (value instanceof Damaged)
    return { checks: [{ name: "receipt", status: NOT_CHECKED, reason: value.reason }] };
  return isClaim(value) ? checkClaim(value, onProgress) : { checks: checkReceipt(value, walker) };
}

function byPlace({ place: one }, { place: other }) {
  return (one.anchor > other.anchor) - (one.anchor < other.anchor) || one.round - other.round;
}

function sequenceChecks(entry, before, dealt, report) {
  const { anchor, round, link } = entry.place;
  const reasons = [];
  if (before?.place.anchor === anchor) {
    reasons.push(contradiction(entry, before));
    const missing = round - before.place.round - 1;
    if (missing > 0) report.addFault(entry, NOT_CHECKED, gapBetween(round - missing, round - 1));
    report.counts.missing += Math.max(missing, 0);
  }
  if (!dealt.has(link)) dealt.set(link, entry.place);
  if (byPlace({ place: dealt.get(link) }, entry))
    reasons.push(phrase("Another receipt has the same revealed hash at another place."));
  return reasons.filter(Boolean).map((reason) => ({ name: "sequence", status: MISMATCH, reason }));
}

/** `progress.start(total)` is called once, and `progress.advance(amount)` as the work goes on. */
export function checkHistory(entries, witnessed, progress, report = new Report()) {
  for (const entry of entries) entry.place = placeOf(entry.value);
  const loose = entries.filter(({ place }) => !place);
  const placed = entries.filter(({ place }) => place).sort(byPlace);
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const walks = sum(loose.filter(({ value }) => isClaim(value)).map(({ value }) => stepsIn(value)));
  const depths = new Map(placed.map(({ place }) => [place.anchor, place.round]));
  if (walks + sum([...depths.values()]) > MAX_STEPS) throw tooManySteps();
  progress.start(walks + STEPS_PER_RECEIPT * entries.length);
  const [walker, dealt] = [new Walker(), new Map()];
  for (const entry of loose) {
    report.add(entry, checkEntry(entry.value, walker, progress.advance).checks);
    progress.advance(STEPS_PER_RECEIPT);
  }
  placed.forEach((entry, index) => {
    const own = [
      ...checkReceipt(entry.value, walker),
      ...witnessed.check(entry.value, entry.place),
    ];
    report.add(entry, [...own, ...sequenceChecks(entry, placed[index - 1], dealt, report)]);
    progress.advance(STEPS_PER_RECEIPT);
  });
  return report;
}
