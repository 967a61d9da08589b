// The four checks that show a receipt to be consistent. witness.js has the fifth.

import { excerpt, phrase } from "../site/text.js";
import { CHAIN_LENGTH, drawsFor, hashText } from "./fair.js";
import {
  DoubtfulText,
  isObject,
  isVoid,
  LegacyText,
  readHash,
  readInteger,
  readText,
  readWord,
} from "./reading/fields.js";
import { GAMES } from "./rounds/known.js";
import { MATCH, MISMATCH, attempt, ifReadable, mismatch, unreadable } from "./verdicts.js";

const FORMATS = [1, 2];
export const MAX_STEPS = 100_000_000;
// A long history may hold thousands of damaged salts, and none of them should pass by luck.
const ODDS_AGAINST_LUCK = 10_000_000n;

export function tooManySteps() {
  return unreadable(phrase("That would take more than the limit of 100 million hashing steps."));
}

/** Remembers where each link led, so that a chain whose rounds come in order is walked once. */
export class Walker {
  ends = new Map();
  steps = 0;

  endOf(link, steps) {
    if (this.steps > MAX_STEPS) throw tooManySteps();
    let current = link;
    let left = steps;
    for (; left && !this.ends.has(current + left); left--) current = hashText(current);
    this.steps += steps - left;
    const end = this.ends.get(current + left) ?? current;
    this.ends.set(link + steps, end);
    return end;
  }
}

export function readRound(receipt) {
  const round = readInteger(receipt, "round");
  if (round >= 1 && round <= CHAIN_LENGTH) return round;
  throw mismatch(phrase("A round is numbered 1 to 1000, not %(round)s.", { round }));
}

export function checkSalt(salt) {
  const length = salt.length > 1000 ? salt.length : [...salt].length;
  if (length < 1 || length > 128) {
    throw mismatch(
      phrase("A salt is 1 to 128 characters long, and this one has %(length)s.", { length }),
    );
  }
  if (/[\p{Cc}\p{Cs}]/u.test(salt)) {
    throw mismatch(phrase("A salt cannot hold control characters, such as a tab or a line break."));
  }
}

export function readDraws(receipt) {
  const [link, salt, round] = [
    readHash(receipt, "link"),
    readText(receipt, "salt"),
    readRound(receipt),
  ];
  checkSalt(salt);
  return drawsFor(link, salt, round);
}

export function readGame(receipt) {
  if (!isObject(receipt)) {
    throw unreadable(phrase("This is not a receipt: a receipt is an object with keys and values."));
  }
  if (!("format" in receipt) && "record" in receipt) {
    throw unreadable(phrase("The house gave no readable receipt for this round."));
  }
  const format = readInteger(receipt, "format");
  if (!FORMATS.includes(format)) {
    throw unreadable(
      phrase("This verifier reads formats 1 and 2, not format %(format)s.", { format }),
    );
  }
  const game = readWord(receipt, "game");
  if (!Object.hasOwn(GAMES, game)) {
    throw unreadable(
      phrase("“%(game)s” is not a game that this verifier knows.", { game: excerpt(game) }),
    );
  }
  if (!(GAMES[game].formats ?? [1]).includes(format)) {
    throw unreadable(
      phrase("This verifier knows no format %(format)s of “%(game)s”.", { format, game }),
    );
  }
  isVoid(receipt);
  return GAMES[game];
}

export function checkHead(receipt) {
  const [link, head] = [readHash(receipt, "link"), readHash(receipt, "head")];
  if (hashText(link) === head) return;
  if (hashText(head) === link) {
    throw mismatch(phrase("The commitment and the revealed hash are in each other’s places."));
  }
  throw mismatch(phrase("The revealed hash is not the one that the commitment promised."));
}

export function checkAnchor(receipt, walker = new Walker()) {
  const [link, anchor, round] = [
    readHash(receipt, "link"),
    readHash(receipt, "anchor"),
    readRound(receipt),
  ];
  if (walker.endOf(link, round) === anchor) return;
  throw mismatch(
    phrase("The revealed hash is not number %(round)s in the chain that ends at this anchor.", { round }),
  );
}

export function checkCommitment(receipt, commitment) {
  const [shown, head] = [readHash({ commitment }, "commitment"), readHash(receipt, "head")];
  if (shown === head) return;
  if (hashText(shown) === head) {
    throw mismatch(phrase("That is this round’s revealed hash. Its commitment was shown first."));
  }
  const values = { shown, head };
  throw mismatch(
    phrase("You were shown the commitment %(shown)s, but the receipt has %(head)s.", values),
  );
}

function combinations(total, chosen) {
  let ways = 1n;
  for (let taken = 0; taken < chosen; taken++) {
    ways = (ways * BigInt(total - taken)) / BigInt(taken + 1);
  }
  return ways;
}

/** Saving may have changed a salt, unless it yields more of the draws than luck could. */
export function isSaltInDoubt(receipt) {
  if (!(receipt.salt instanceof DoubtfulText)) return false;
  const all = ifReadable(() => readGame(receipt).agreements(receipt, readDraws(receipt))) ?? [];
  const right = all.filter(({ agrees }) => agrees);
  const odds = right.reduce((product, { options }) => product * BigInt(options), 1n);
  return odds < ODDS_AGAINST_LUCK * combinations(all.length, right.length);
}

export function doubtfulSalt({ salt }) {
  if (!(salt instanceof LegacyText)) {
    return unreadable(
      phrase(
        "The draws do not follow from this salt. Either saving changed the salt, or a card or ball differs. A fresh JSON export or the browser’s copy can tell which.",
      ),
    );
  }
  return unreadable(
    phrase(
      "The draws do not follow from this salt, but saving may have replaced some of its characters. Export it again, and save it as UTF-8.",
    ),
  );
}

function checkDraws(receipt, game) {
  const draw = readDraws(receipt);
  try {
    game.checkDraws(receipt, draw);
  } catch (fault) {
    if (fault.status !== MISMATCH || !isSaltInDoubt(receipt)) throw fault;
    throw doubtfulSalt(receipt);
  }
}

export function checkReceipt(receipt, walker = new Walker()) {
  let game;
  const known = attempt("receipt", () => (game = readGame(receipt)));
  if (known.status !== MATCH) return [known];
  const checks = [
    attempt("head", () => checkHead(receipt)),
    attempt("anchor", () => checkAnchor(receipt, walker)),
    attempt("draws", () => checkDraws(receipt, game)),
  ];
  return game.checkPayout
    ? [...checks, attempt("payout", () => game.checkPayout(receipt))]
    : checks;
}
