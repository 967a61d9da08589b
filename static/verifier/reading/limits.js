// How much one check may read, over all of its files.

import { phrase } from "../../site/text.js";
import { unreadable } from "../verdicts.js";

const MAX_MEGABYTES = 100;
export const MAX_RECEIPTS = 500_000;
// Parsed, `{}` takes many times its size, so a limit on bytes alone does not bound memory.
// Every value follows a mark of punctuation, and marks can be counted before anything is parsed.
const MAX_MARKS = 15_000_000;
const MAX_BRACKETS = 3_000_000;

export function checkSize(bytes) {
  if (bytes > MAX_MEGABYTES * 1024 * 1024) {
    const values = { limit: MAX_MEGABYTES };
    throw unreadable(phrase("The file is over the limit of %(limit)s MB.", values));
  }
}

function countIn(text, marks) {
  let count = 0;
  for (const mark of new Set(marks)) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  }
  return count;
}

/** What is left of each limit. */
export class Allowance {
  receipts = MAX_RECEIPTS;
  marks = MAX_MARKS;
  brackets = MAX_BRACKETS;

  spendReceipts(count) {
    if (count > this.receipts) {
      throw unreadable(phrase("One check takes up to 500,000 receipts, and this is more."));
    }
    this.receipts -= count;
  }

  spendPunctuation(text, separators = "") {
    const brackets = countIn(text, "[{");
    const marks = countIn(text, `,:${separators}`);
    if (brackets > this.brackets || marks > this.marks) {
      throw unreadable(
        phrase(
          "One check takes up to 3 million lists and objects and 15 million values, and this is more.",
        ),
      );
    }
    this.brackets -= brackets;
    this.marks -= marks;
  }
}
