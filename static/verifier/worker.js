// All of the verify page's hashing happens here, so the page stays responsive and can stop it.

import { excerpt, phrase } from "../site/text.js";
import { readDocument } from "./documents.js";
import { readHash, readInteger } from "./fields.js";
import { Report, Witnessed, checkEntry, checkHistory } from "./histories.js";
import { Allowance } from "./limits.js";
import { isClaim, stepsIn, walkChain } from "./operators.js";
import { Walker } from "./receipts.js";
import { Fault, NOT_CHECKED } from "./verdicts.js";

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

async function entriesIn(files, report) {
  const [lists, allowance] = [[], new Allowance()];
  for (const file of files) {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      lists.push(readDocument(bytes, file.name ?? "", allowance));
    } catch (fault) {
      if (!(fault instanceof Fault) || files.length === 1) throw fault;
      report.addFault({ source: file.name }, fault.status, fault.reason);
    }
  }
  return lists.flat();
}

function checkOne(value, witnessed) {
  progress.start(isClaim(value) ? stepsIn(value) : 1);
  const { checks, outcome } = checkEntry(value, new Walker(), progress.advance);
  if (isClaim(value)) return { kind: "claim", checks, outcome };
  // A salt read from CSV is a kind of String that does not survive the journey to the page.
  const receipt = value?.salt instanceof String ? { ...value, salt: String(value.salt) } : value;
  return { kind: "receipt", receipt, checks: [...checks, ...witnessed.check(value)] };
}

function reportLeftOut(records, report) {
  for (const anchor of new Set(records.map((record) => record.anchor))) {
    const lost = records.filter((record) => record.anchor === anchor);
    const values = { rounds: excerpt(lost.map(({ round }) => round).join(", ")) };
    const reason = phrase(
      "This browser witnessed these rounds, and the history leaves them out: %(rounds)s. If they are from an earlier wallet, forget them on the history page.",
      values,
    );
    report.addFault({ value: { game: lost[0].game } }, NOT_CHECKED, reason);
  }
}

const TASKS = {
  async documents({ files, archive, isWholeHistory }) {
    const [report, witnessed] = [new Report(), new Witnessed(archive)];
    const entries = await entriesIn(files, report);
    if (entries.length === 1 && files.length === 1 && !isWholeHistory)
      return checkOne(entries[0].value, witnessed);
    checkHistory(entries, witnessed, progress, report);
    if (isWholeHistory) reportLeftOut([...witnessed.unseen], report);
    return { kind: "history", ...report, status: report.status };
  },

  search({ inputs }) {
    const anchor = inputs.anchor ? readHash(inputs, "anchor") : null;
    progress.start(readInteger(inputs, "steps"));
    return { kind: "search", anchor, ...walkChain(inputs, progress.advance, anchor) };
  },
};

onmessage = async ({ data }) => {
  try {
    postMessage({ result: await TASKS[data.task](data) });
  } catch (error) {
    const reason =
      error.reason ?? phrase("The check could not finish: %(error)s", { error: String(error) });
    postMessage({ result: { kind: "refusal", reason } });
  }
};
