export const MATCH = "match";
// Nothing is wrong, but nothing ties the round to a commitment that the visitor saw.
export const CONSISTENT = "consistent";
export const MISMATCH = "mismatch";
export const NOT_CHECKED = "not-checked";

// Not an Error: a long history can hold many faults, and none of them needs a stack trace.
export class Fault {
  constructor(status, reason) {
    this.status = status;
    this.reason = reason;
  }
}

/** A value that cannot be read is never a mismatch. */
export function unreadable(reason) {
  return new Fault(NOT_CHECKED, reason);
}

export function mismatch(reason) {
  return new Fault(MISMATCH, reason);
}

/** What `read` returns, or undefined where it finds a fault that some check reports anyway. */
export function ifReadable(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return undefined;
  }
}

export function attempt(name, test) {
  try {
    test();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { name, status: error.status, reason: error.reason };
  }
  return { name, status: MATCH };
}

/** One mismatch outweighs everything, and checking nothing is never a match. */
export function overall(checks) {
  if (checks.some((check) => check.status === MISMATCH)) return MISMATCH;
  return checks.length && checks.every((check) => check.status === MATCH) ? MATCH : NOT_CHECKED;
}

const TYING_CHECKS = ["witness", "typed", "commitment", "walk"];

/** What a page calls these checks. A forger can pass all the others, so only these give green. */
export function verdictOf(checks) {
  const status = overall(checks);
  const isTied = checks.some(({ name }) => TYING_CHECKS.includes(name));
  return status === MATCH && !isTied ? CONSISTENT : status;
}
