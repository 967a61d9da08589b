// Whether a claim's inputs fit its commitment, and give its outcome.

import { phrase } from "../../site/text.js";
import { hashAsBytes, toHex } from "../fair.js";
import { asInteger, readHash, readItems } from "../reading/fields.js";
import { attempt, ifReadable, MATCH, mismatch, unreadable } from "../verdicts.js";
import { isWalk, walkChain } from "./chains.js";
import { isGiven, MAX_CARDS, readInputs, seedBytes } from "./inputs.js";
import { BALLS, DRAWN } from "./scheme.js";
import { readScheme } from "./schemes/index.js";

export function ascending(numbers) {
  return [...numbers].sort((one, other) => one - other);
}

export function hasCheck({ checks }, name, status) {
  return checks.some((check) => check.name === name && check.status === status);
}

/** One may stand among the inputs, and one beside them. */
export function commitmentsIn(claim) {
  return [claim.inputs.commitment, claim.commitment].filter(isGiven);
}

function checkCommitment(value, inputs, committed = seedBytes) {
  const commitment = readHash({ commitment: value }, "commitment");
  const found = toHex(hashAsBytes(committed(inputs)));
  if (found === commitment) return;
  const values = { found, commitment };
  throw mismatch(
    phrase("The server seed gives %(found)s, not the commitment %(commitment)s.", values),
  );
}

function readExpected(claim, scheme) {
  if (!scheme) return [readHash(claim, "expected")];
  if (scheme.readCard) return readItems(claim, "expected", scheme.readCard, MAX_CARDS);
  return ascending(readItems(claim, "expected", asInteger, BALLS));
}

function checkOutcome(claim, scheme, dealt) {
  if (!isGiven(claim.expected)) {
    const values = { outcome: dealt.join(", ") };
    throw unreadable(
      phrase("The outcome is %(outcome)s. Nothing was given to compare it with.", values),
    );
  }
  const expected = readExpected(claim, scheme).join(", ");
  if (!expected) throw unreadable(phrase("There is nothing here to check."));
  const outcome = (scheme?.isKeno ? ascending(dealt) : dealt).join(", ");
  if (expected === outcome) return;
  throw mismatch(phrase("The inputs give %(outcome)s, not %(expected)s.", { outcome, expected }));
}

/** Why the balls that were given could be no draw at all, whatever the seeds. */
export function miscountedBalls(claim, { scheme, outcome }) {
  const balls = scheme.isKeno && ifReadable(() => readExpected(claim, scheme));
  if (!balls) return null;
  const ball = balls.find((each, index) => each === balls[index + 1]);
  if (ball !== undefined) {
    return phrase("A draw has ten different balls, and your list has %(ball)s more than once.", {
      ball,
    });
  }
  const count = balls.length;
  if (count === DRAWN) return null;
  return balls.every((each) => outcome.includes(each))
    ? phrase(
        "A draw has ten balls, and your list has %(count)s. Every ball in it was drawn, so add the rest.",
        { count },
      )
    : phrase(
        "A draw has ten balls, and your list has %(count)s. Give the ten that the site drew.",
        { count },
      );
}

/** { checks, outcome, scheme }. Unreadable inputs give neither of the last, and a walk no scheme. */
export function checkDeal(claim, onProgress) {
  let scheme, inputs, outcome;
  const dealt = attempt("outcome", () => {
    [scheme, inputs] = [isWalk(claim) ? null : readScheme(claim), readInputs(claim)];
    outcome = scheme ? scheme.deal(inputs) : [walkChain(inputs, onProgress).reached];
  });
  if (dealt.status !== MATCH) return { checks: [dealt], outcome: [] };
  const sealed = commitmentsIn(claim).map((each) =>
    attempt("commitment", () => checkCommitment(each, inputs, scheme?.committed)),
  );
  // The hash that a walk is expected to reach is itself the commitment.
  const compared = attempt(scheme ? "outcome" : "walk", () => checkOutcome(claim, scheme, outcome));
  return { checks: [...sealed, compared], outcome, scheme };
}
