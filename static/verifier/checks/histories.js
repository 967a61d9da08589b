// Checks many receipts together: each one alone, then each against its neighbours on its chain.
// Receipts with a record are a browser's copy, and the others are the house's history.

import { phrase } from "../../site/text.js";
import { stepsIn } from "../operators/chains.js";
import { checkClaim, isClaim } from "../operators/claims.js";
import { checkOwnRecord } from "../own-records.js";
import { Damaged, isObject, readHash } from "../reading/fields.js";
import {
  checkReceipt,
  isSaltInDoubt,
  MAX_STEPS,
  readGame,
  readRound,
  tooManySteps,
  Walker,
} from "../receipts.js";
import { ifReadable, MISMATCH, NOT_CHECKED } from "../verdicts.js";
import { checkRecord, hasRecord, readRecord } from "./copies.js";
import { differences } from "./differences.js";
import { Series } from "./series.js";
import { Tally } from "./tally.js";

// About how many steps of a chain take as long as one receipt, for a progress bar that keeps pace.
const STEPS_PER_RECEIPT = 50;

const readPlace = (source) => ({ anchor: readHash(source, "anchor"), round: readRound(source) });
const hashIn = (value, key) => ifReadable(() => readHash(value, key));
const isCopy = ({ value }) => hasRecord(value);
const about = (entry, checks) => checks.map((check) => Object.assign(check, { entry }));
const contradiction = (entry, reason) => ({ name: "sequence", status: MISMATCH, reason, entry });

/** Where the receipt says it belongs or, if it cannot say, where its record does. */
function placeOf(value) {
  const place = ifReadable(() => readGame(value) && readPlace(value));
  return place ?? (hasRecord(value) ? ifReadable(() => readPlace(readRecord(value))) : undefined);
}

/** Finds this browser's record of a round, even if the receipt has moved it to another place. */
export class Witnessed {
  unseen = new Set();
  byKey = new Map();

  constructor(entries) {
    for (const { record, receipt } of entries) {
      this.unseen.add(record);
      this.byKey.set(`head ${record.head}`, record).set(`${record.anchor} ${record.round}`, record);
      const link = isObject(receipt) && hashIn(receipt, "link");
      if (link) this.byKey.set(`link ${link}`, record);
    }
  }

  check(receipt, place = placeOf(receipt)) {
    if (!place || !this.byKey.size) return [];
    const hashes = ["head", "link"].map((key) => `${key} ${hashIn(receipt, key)}`);
    const keys = [...hashes, `${place.anchor} ${place.round}`];
    const record = keys.map((key) => this.byKey.get(key)).find(Boolean);
    this.unseen.delete(record);
    return checkOwnRecord(receipt, record);
  }
}

export function checkEntry(value, walker, onProgress) {
  if (value instanceof Damaged) {
    return { checks: [{ name: "receipt", status: NOT_CHECKED, reason: value.reason }] };
  }
  if (isClaim(value)) return checkClaim(value, onProgress);
  const checks = checkReceipt(value, walker);
  return { checks: hasRecord(value) ? [...checks, ...checkRecord(value, value)] : checks };
}

/** One round's receipts against each other, and the history's against the browsers' records. */
function compareCopies(entries) {
  const differing = entries
    .slice(1)
    .flatMap((later, index) =>
      differences(entries[index].value, later.value).map((reason) => contradiction(later, reason)),
    );
  const listed = entries.find((entry) => !isCopy(entry));
  if (!listed) return differing;
  // Whatever changed a copy's salt has changed the one in its record too.
  const copies = entries.filter((entry) => isCopy(entry) && !isSaltInDoubt(entry.value));
  const recorded = copies.flatMap(({ value }) => checkRecord(listed.value, value));
  return [...differing, ...about(listed, recorded)];
}

function* alongChain(place, before, { dealt, series }) {
  const follows = before?.anchor === place.anchor && before.round === place.round - 1;
  const revealed = follows && hashIn(before.entries[0].value, "link");
  for (const entry of place.entries) {
    const [head, link] = [hashIn(entry.value, "head"), hashIn(entry.value, "link")];
    if (head && revealed && head !== revealed) {
      const reason = phrase("Its commitment is not the hash that the round before revealed.");
      yield contradiction(entry, reason);
    }
    if (!dealt.has(link)) dealt.set(link, place);
    if (link && dealt.get(link) !== place) {
      const reason = phrase("Another receipt has the same revealed hash at another place.");
      yield contradiction(entry, reason);
    }
    yield* about(entry, series.faults(entry.value, follows && before.entries[0].value));
  }
}

function byPlace(one, other) {
  return (one.anchor > other.anchor) - (one.anchor < other.anchor) || one.round - other.round;
}

/** The entries with no place, and each { anchor, round, entries } in the order of the chains. */
function arrange(entries) {
  const found = entries.map((entry) => ({ entry, ...placeOf(entry.value) }));
  const places = [];
  for (const { entry, anchor, round } of found.filter((each) => each.anchor).sort(byPlace)) {
    const last = places.at(-1);
    if (last?.anchor === anchor && last.round === round) last.entries.push(entry);
    else places.push({ anchor, round, entries: [entry] });
  }
  return { loose: found.filter((each) => !each.anchor).map(({ entry }) => entry), places };
}

function findGaps(places, tally) {
  places.forEach(({ anchor, round, entries }, index) => {
    const before = places[index - 1];
    if (before?.anchor === anchor && round > before.round + 1) {
      tally.addGap(entries[0], before.round + 1, round - 1);
    }
  });
}

function addOmitted(places, tally) {
  const chains = new Map();
  for (const { anchor, round, entries } of places) {
    if (!chains.has(anchor)) chains.set(anchor, { entry: entries[0], rounds: [] });
    chains.get(anchor).rounds.push(round);
  }
  for (const { entry, rounds } of chains.values()) tally.addOmitted(entry, rounds);
}

/** A browser's copy alone lacks nothing: it has a gap wherever another device played. */
function findAbsent(places, files, tally) {
  const copied = places.filter(({ entries }) => entries.every(isCopy));
  if (copied.length < places.length) {
    findGaps(places, tally);
    addOmitted(copied, tally);
  } else if (files > 1) {
    // The other file is empty, or is a history that the house has dressed up as a copy.
    const unpaired = copied.filter(({ entries }) => entries.length === 1);
    addOmitted(unpaired, tally);
  }
}

function walksIn(loose, places) {
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const walks = sum(loose.filter(({ value }) => isClaim(value)).map(({ value }) => stepsIn(value)));
  const depths = new Map(places.map(({ anchor, round }) => [anchor, round]));
  if (walks + sum([...depths.values()]) > MAX_STEPS) throw tooManySteps();
  return walks;
}

/** `progress.start(total)` is called once, and `progress.advance(amount)` as the work goes on. */
export function checkHistory(entries, { witnessed, progress, files = 1, tally = new Tally() }) {
  const { loose, places } = arrange(entries);
  progress.start(walksIn(loose, places) + STEPS_PER_RECEIPT * entries.length);
  const [walker, dealt] = [new Walker(), new Map()];
  const series = new Series(places.map((place) => place.entries[0].value));
  const alone = (entry, place) => {
    progress.advance(STEPS_PER_RECEIPT);
    const {
      checks,
      slips = [],
      omissions = [],
    } = checkEntry(entry.value, walker, progress.advance);
    if (slips.length) checks.find(({ reason }) => reason).slips = slips.map(({ reason }) => reason);
    for (const omission of omissions) tally.addOmission(omission);
    return about(entry, place ? [...checks, ...witnessed.check(entry.value, place)] : checks);
  };
  for (const entry of loose) tally.add(alone(entry));
  places.forEach((place, index) => {
    tally.add([
      ...place.entries.flatMap((entry) => alone(entry, place)),
      ...(place.entries.length > 1 ? compareCopies(place.entries) : []),
      ...alongChain(place, places[index - 1], { dealt, series }),
    ]);
  });
  findAbsent(places, files, tally);
  return tally;
}
