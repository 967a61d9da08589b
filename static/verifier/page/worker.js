// All of the verify page's hashing happens here, so the page stays responsive and can stop it.

import "../rounds/every-game.js";
import { phrase } from "../../site/text.js";
import { checkEntry, checkHistory, Witnessed } from "../checks/histories.js";
import { ranges, Tally } from "../checks/tally.js";
import { stepsIn, walkChain } from "../operators/chains.js";
import { checkClaim, isClaim, withCommitment } from "../operators/claims.js";
import { readScheme } from "../operators/schemes/index.js";
import { listOutcomes } from "../operators/seed-pairs.js";
import { readDocument } from "../reading/documents.js";
import { isObject, readHash, readInteger } from "../reading/fields.js";
import { Allowance } from "../reading/limits.js";
import { checkCommitment, Walker } from "../receipts.js";
import { attempt, Fault, NOT_CHECKED, unreadable } from "../verdicts.js";

const REPORT_EVERY_MILLISECONDS = 80;

let [done, total, reportedAt] = [0, 0, 0];
const progress = {
  start: (work) => (total = work),
  advance(amount) {
    done += amount;
    if (performance.now() - reportedAt < REPORT_EVERY_MILLISECONDS) return;
    reportedAt = performance.now();
    postMessage({ progress: Math.min(done / total, 1) });
  },
};

function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((total, piece) => total + piece.byteLength, 0));
  let start = 0;
  for (const piece of pieces) {
    bytes.set(new Uint8Array(piece), start);
    start += piece.byteLength;
  }
  return bytes;
}

function entriesIn(files, tally) {
  const [lists, allowance] = [[], new Allowance()];
  for (const file of files) {
    try {
      lists.push(readDocument(joined(file.pieces), file.name ?? "", allowance));
    } catch (fault) {
      if (!(fault instanceof Fault) || files.length === 1) throw fault;
      tally.addFault({ source: file.name }, fault.status, fault.reason);
    }
  }
  return lists.flat();
}

function checkOne(value, witnessed, commitment) {
  if (isClaim(value)) {
    progress.start(stepsIn(value));
    return { kind: "claim", ...checkClaim(withCommitment(value, commitment), progress.advance) };
  }
  const { checks } = checkEntry(value, new Walker());
  if (commitment && isObject(value)) {
    checks.push(attempt("typed", () => checkCommitment(value, commitment)));
  }
  // A salt read from CSV is a kind of String that does not survive the journey to the page.
  const receipt = value?.salt instanceof String ? { ...value, salt: String(value.salt) } : value;
  return { kind: "receipt", receipt, checks: [...checks, ...witnessed.check(value)] };
}

function reportLeftOut(records, tally) {
  for (const anchor of new Set(records.map((record) => record.anchor))) {
    const lost = records.filter((record) => record.anchor === anchor);
    const values = { rounds: ranges(lost.map(({ round }) => round)) };
    const reason = phrase(
      "This browser witnessed these rounds, and the history leaves them out: %(rounds)s.",
      values,
    );
    tally.counts.omitted += lost.length;
    tally.addFault({ value: { game: lost[0].game } }, NOT_CHECKED, reason);
  }
}

/** Reports this wallet's rounds that the history lacks, and gives those of other wallets. */
function findLeftOut(archive, { unseen }, wallet, tally) {
  const records = archive.map(({ record }) => record);
  // A house could give the wallet another mark, so one that has any round listed is the same wallet.
  const own = new Set([
    wallet,
    ...records.filter((each) => !unseen.has(each)).map((each) => each.wallet),
  ]);
  reportLeftOut(
    records.filter((each) => unseen.has(each) && own.has(each.wallet)),
    tally,
  );
  return archive.filter(({ record }) => !own.has(record.wallet));
}

const TASKS = {
  documents({ files, archive, wallet, commitment }) {
    const isWholeHistory = wallet !== undefined;
    const [tally, witnessed] = [new Tally(), new Witnessed(archive)];
    const entries = entriesIn(files, tally);
    if (entries.length === 1 && files.length === 1 && !isWholeHistory) {
      return checkOne(entries[0].value, witnessed, commitment);
    }
    if (commitment) {
      throw unreadable(
        phrase("A commitment belongs to one receipt. Empty that field to check a history."),
      );
    }
    checkHistory(entries, { witnessed, progress, files: files.length, tally: tally });
    const ofOtherWallets = isWholeHistory ? findLeftOut(archive, witnessed, wallet, tally) : [];
    return { kind: "history", ...tally, status: tally.status, ofOtherWallets };
  },

  pair({ scheme: name, given: { first, last, count, ...seeds } }) {
    const scheme = readScheme({ scheme: name });
    const rows = listOutcomes(scheme, { ...seeds, first, last, ...(count && { count }) }, progress);
    const { checks, slips } = checkClaim({ scheme: name, inputs: { ...seeds, nonce: first } });
    const sealed = checks.filter((check) => check.name === "commitment");
    return { kind: "pair", name, rows, isKeno: scheme.isKeno, checks: sealed, slips };
  },

  search({ inputs }) {
    const anchor = inputs.anchor ? readHash(inputs, "anchor") : null;
    progress.start(readInteger(inputs, "steps"));
    return { kind: "search", anchor, ...walkChain(inputs, progress.advance, anchor) };
  },
};

self.onmessage = ({ data }) => {
  try {
    postMessage({ result: TASKS[data.task](data) });
  } catch (error) {
    const reason =
      error.reason ?? phrase("The check could not finish: %(error)s", { error: String(error) });
    postMessage({ result: { kind: "refusal", reason } });
  }
};
