// The usual mistakes in copying a round from another site. Finding one never changes a verdict.
// A slip is { name, reason } and, if it can be undone, the `mended` claim and that `change` in words.

import { phrase } from "../../site/text.js";
import {
  asInteger,
  isObject,
  readHash,
  readInteger,
  readItems,
  readText,
  trimmed,
} from "../reading/fields.js";
import { ifReadable, MATCH, MISMATCH } from "../verdicts.js";
import { isWalk } from "./chains.js";
import { checkDeal, commitmentsIn, hasCheck } from "./deals.js";
import { BALLS } from "./scheme.js";
import { readScheme, SCHEMES } from "./schemes/index.js";

// With fewer cards, one of the changes below can well fit by luck, and the slip says how often.
const FEWEST_CARDS = 3;
const CARDS = 52;

const withInputs = (claim, changes) => ({ ...claim, inputs: { ...claim.inputs, ...changes } });

function shifted(record, key, step) {
  return { ...record, [key]: readItems(record, key, asInteger, BALLS).map((ball) => ball + step) };
}

function numbering(claim) {
  const { isKeno, lowestBall: theirs } = readScheme(claim);
  if (!isKeno) return [];
  const step = theirs ? 1 : -1;
  const mended = shifted(claim, "expected", step);
  // Picks that the game allows may have been copied rightly, so they stay as they are.
  const picks =
    isObject(claim.bet) && ifReadable(() => readItems(claim.bet, "picks", asInteger, BALLS));
  const hasStrayPick = Array.isArray(picks) && picks.includes(theirs ? 0 : BALLS);
  if (hasStrayPick) mended.bet = shifted(claim.bet, "picks", step);
  const reason = phrase(
    "Your balls are numbered from %(yours)s, and this game’s from %(theirs)s. Renumbered, they are the ones drawn.",
    { yours: theirs - step, theirs },
  );
  const change = hasStrayPick
    ? phrase("Number the balls and picks from %(theirs)s", { theirs })
    : phrase("Number the balls from %(theirs)s", { theirs });
  return [{ name: "numbering", reason, change, mended }];
}

function nonceOffByOne(claim) {
  const given = readInteger(claim.inputs, "nonce");
  return [given - 1, given + 1].map((nonce) => ({
    name: "nonce",
    reason: phrase(
      "This is the outcome of nonce %(nonce)s, not %(given)s. Some sites count bets from 0, and some show the next nonce.",
      { nonce, given },
    ),
    change: phrase("Use nonce %(nonce)s", { nonce }),
    mended: withInputs(claim, { nonce }),
  }));
}

function spaces(claim) {
  const keys = readScheme(claim).inputs.filter((key) => /(seed|salt)$/.test(key));
  const singly = keys.map((key) => ({ [key]: trimmed(readText(claim.inputs, key)) }));
  // One seed at a time comes first, because a player's own may really end in a space.
  return [...singly, Object.assign({}, ...singly)].map((changes) => ({
    name: "spaces",
    reason: phrase("A seed was copied with a space before or after it, and fits without."),
    change: phrase("Remove the spaces"),
    mended: withInputs(claim, changes),
  }));
}

function swappedSeeds(claim) {
  const [server, client] = ["server_seed", "client_seed"].map((key) => readText(claim.inputs, key));
  const reason = phrase("The server seed and the client seed are in each other’s places.");
  const mended = withInputs(claim, { server_seed: client, client_seed: server });
  return [{ name: "swapped", reason, change: phrase("Swap the two seeds"), mended }];
}

function swappedHash(claim) {
  const server = readText(claim.inputs, "server_seed");
  const { commitment: _moved, ...rest } = claim;
  return commitmentsIn(claim).map((commitment) => ({
    name: "swapped-hash",
    reason: phrase("The server seed and its hash are in each other’s places."),
    change: phrase("Swap the seed and its hash"),
    mended: withInputs(rest, { server_seed: commitment, commitment: server }),
  }));
}

function startCard(claim) {
  if (readScheme(claim).isKeno || !Array.isArray(claim.expected)) return [];
  const expected = claim.expected.slice(1);
  const counted = "count" in claim.inputs ? { count: expected.length } : {};
  const reason = phrase(
    "The cards fit once the first is left out. That is the start card, which the seeds do not deal.",
  );
  const mended = withInputs({ ...claim, expected }, counted);
  return [{ name: "start-card", reason, change: phrase("Leave out the first card"), mended }];
}

function otherScheme(claim) {
  const alike = Object.entries(SCHEMES).filter(
    ([, each]) => each.isKeno === readScheme(claim).isKeno,
  );
  return alike.map(([scheme, { operator, title: game }]) => ({
    name: "scheme",
    reason: phrase("These inputs fit another scheme: %(operator)s · %(game)s.", { operator, game }),
    change: phrase("Use %(operator)s · %(game)s", { operator, game }),
    mended: { ...claim, scheme },
  }));
}

const KINDS = [numbering, nonceOffByOne, spaces, swappedSeeds, swappedHash, startCard, otherScheme];

const isContradicted = (deal) => deal.checks.some(({ status }) => status === MISMATCH);

/**
 * The slip, if the commitment proves it, or if without it the outcome is right and nothing is wrong.
 * `tries` are its kind's.
 */
function explanation(slip, before, tries) {
  const after = checkDeal(slip.mended);
  const isProved = hasCheck(before, "commitment", MISMATCH) && hasCheck(after, "commitment", MATCH);
  // Many schemes hash their seed alike, so a commitment cannot tell them apart.
  if (isContradicted(after) && (slip.name === "scheme" || !isProved)) return null;
  if (isProved) return slip;
  if (!hasCheck(after, "outcome", MATCH)) return null;
  if (after.outcome.length >= FEWEST_CARDS) return slip;
  const reason = phrase(
    "%(reason)s So few cards would also fit by chance, up to 1 time in %(odds)s.",
    {
      reason: slip.reason,
      odds: Math.floor(CARDS ** after.outcome.length / tries),
    },
  );
  return { ...slip, reason, isUnsure: true };
}

function hashAsSeed(claim) {
  const server = readHash(claim.inputs, "server_seed");
  if (commitmentsIn(claim).every((hash) => readHash({ hash }, "hash") !== server)) return null;
  const reason = phrase(
    "That is the hash of the server seed, not the seed. The site keeps the seed secret while it is in use: change or rotate your seed pair there, then open the bet again and copy the revealed seed.",
  );
  return { name: "hash-as-seed", reason };
}

function explanations(claim, deal) {
  return KINDS.flatMap((kind) => {
    // A kind that needs a value which cannot be read is not the explanation.
    const slips = ifReadable(() => kind(claim)) ?? [];
    return slips.map((slip) => explanation(slip, deal, slips.length)).filter(Boolean);
  });
}

/** Each that fits, the sure ones first, and then any that is left once the first is mended. */
export function findSlips(claim, deal) {
  const hasFailed = !deal.outcome.length || isContradicted(deal);
  if (!hasFailed || isWalk(claim) || !isObject(claim.inputs)) return [];
  const slips = explanations(claim, deal).sort((one, other) => !other.isUnsure - !one.isUnsure);
  if (!slips.length) return [ifReadable(() => hashAsSeed(claim))].filter(Boolean);
  const after = checkDeal(slips[0].mended);
  if (isContradicted(after)) slips.push(...explanations(slips[0].mended, after));
  const reasons = slips.map(({ reason }) => JSON.stringify(reason));
  return slips.filter((_, place) => reasons.indexOf(reasons[place]) === place);
}
