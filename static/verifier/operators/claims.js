// A claim about another operator's round: { scheme, inputs, expected, commitment, bet }.

import { excerpt, phrase } from "../../site/text.js";
import { isObject } from "../reading/fields.js";
import { MISMATCH, NOT_CHECKED, unreadable } from "../verdicts.js";
import { BetReview } from "./bets.js";
import { CHAIN_INPUTS } from "./chains.js";
import { checkDeal, commitmentsIn, hasCheck, miscountedBalls } from "./deals.js";
import { isGiven } from "./inputs.js";
import { findSlips } from "./slips.js";

// The last two only say where a claim came from.
const KEYS = ["scheme", "inputs", "expected", "commitment", "bet", "origin", "source"];
const MOST_KEYS_NAMED = 10;

export function isClaim(value) {
  return isObject(value) && "scheme" in value && !("format" in value || "record" in value);
}

/** The claim, with a commitment that was typed beside it. */
export function withCommitment(claim, typed) {
  if (!typed) return claim;
  if (!isGiven(claim.commitment)) return { ...claim, commitment: typed };
  throw unreadable(phrase("This round has its own commitment. Empty that field to check it."));
}

function keysLeft(record, used) {
  return Object.keys(record).filter((key) => isGiven(record[key]) && !used.includes(key));
}

/** Zero if none were given. A start card that was listed by mistake was turned by no move. */
function countCards(claim, [slip]) {
  const { expected } = slip?.mended ?? claim;
  return Array.isArray(expected) ? expected.length : 0;
}

/** Adds to the review, and gives the keys that it had no use for. */
function reviewBet(review, claim, deal) {
  if (!isGiven(claim.bet)) return [];
  if (!deal.scheme) return ["bet"];
  if (!isObject(claim.bet)) {
    const reason = phrase("“bet” must be an object with keys and values.");
    review.checks.push({ name: "payout", status: NOT_CHECKED, reason });
    return [];
  }
  const bet = new BetReview(deal, claim.inputs, claim.bet, countCards(claim, review.slips));
  review.checks.push(...bet.run());
  const passes = review.checks.every(({ reason }) => !reason);
  review.isDrawOnly = passes && review.checks.every(({ name }) => name !== "payout");
  Object.assign(review, { hits: bet.hits, working: bet.working, omissions: bet.omissions });
  return keysLeft(claim.bet, bet.used);
}

function unusedKeys(claim, { scheme }) {
  const inputs = [...(scheme?.inputs ?? CHAIN_INPUTS), "commitment"];
  if (scheme?.readCard) inputs.push("count");
  return [...keysLeft(claim, KEYS), ...keysLeft(claim.inputs, inputs)];
}

function adviceOn(claim, deal) {
  if (!hasCheck(deal, "outcome", MISMATCH)) return null;
  const miscount = miscountedBalls(claim, deal);
  if (miscount) return miscount;
  return deal.scheme.inputs.includes("server_seed") && !commitmentsIn(claim).length
    ? phrase(
        "None of the usual mistakes explains this. Add the hashed server seed, which shows whether you have the right seed. A site reveals the seed itself only when you change the seed pair.",
      )
    : phrase("None of the usual mistakes explains this. Check each input against the site.");
}

/**
 * The `checks` and the `outcome`; the `slips`, or else any `advice` on a mismatch; a bet's `hits` and
 * `working`, and whether it `isDrawOnly` because its prize could not be checked; and the
 * `omissions`, which the verdict does not cover.
 */
export function checkClaim(claim, onProgress) {
  const deal = checkDeal(claim, onProgress);
  const { checks, outcome } = deal;
  const slips = findSlips(claim, deal);
  const advice = slips.length ? null : adviceOn(claim, deal);
  const review = { checks, outcome, slips, advice, hits: [], working: [], omissions: [] };
  if (!outcome.length) return review;
  const unused = [
    ...new Set([...reviewBet(review, claim, deal), ...unusedKeys(claim, deal)]),
  ].sort();
  const names = unused.slice(0, MOST_KEYS_NAMED).map((key) => excerpt(key));
  const keys = (unused.length > names.length ? [...names, "…"] : names).join(", ");
  if (unused.length) review.omissions.push(phrase("Given, but not checked: %(keys)s.", { keys }));
  return review;
}
