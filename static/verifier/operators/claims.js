// Other operators' published schemes: { scheme, inputs, expected }.

import { excerpt, phrase } from "../../site/text.js";
import {
  fromHex,
  hashAsBytes,
  hashAsText,
  hashText,
  keyedHash,
  toHex,
  utf8,
  wordAt,
} from "../fair.js";
import {
  asInteger,
  asWord,
  isObject,
  present,
  readHash,
  readInteger,
  readItems,
  readText,
  readWord,
} from "../reading/fields.js";
import { MAX_STEPS, tooManySteps } from "../receipts.js";
import { MATCH, attempt, ifReadable, mismatch, unreadable } from "../verdicts.js";

const MAX_CARDS = 1000;
const MAX_NONCE = 10 ** 15 - 1;
const STEPS_PER_REPORT = 20_000;
const STAKE_DECK = [..."23456789", "10", ..."JQKA"].flatMap((rank) =>
  [..."DHSC"].map((suit) => rank + suit),
);
const HASHINGS = { "hex-text": hashAsText, "raw-bytes": hashAsBytes };

function bounded(inputs, key, most) {
  const value = readInteger(inputs, key);
  if (value < 0 || value > most)
    throw unreadable(phrase("“%(key)s” must be from 0 to %(most)s.", { key, most }));
  return value;
}

function seed(inputs, key) {
  const text = readText(inputs, key);
  if (text.length > 2000 || [...text].length > 1000 || /\p{Cs}/u.test(text)) {
    throw unreadable(phrase("“%(key)s” must be text of at most 1,000 characters.", { key }));
  }
  return text;
}

function betMessage(inputs) {
  return `${seed(inputs, "client_seed")}:${bounded(inputs, "nonce", MAX_NONCE)}`;
}

/** The first `count` of Stake's numbers, each as a fraction of 2^32. */
function stakeFractions(inputs, count) {
  const [key, message] = [utf8(seed(inputs, "server_seed")), betMessage(inputs)];
  const word = (index) => wordAt(keyedHash(key, utf8(`${message}:${index >> 3}`)), index & 7);
  return Array.from({ length: count }, (_, index) => word(index) / 2 ** 32);
}

function bcgameBalls(key, message) {
  let digest = toHex(keyedHash(utf8(key), message));
  let balls = Array.from({ length: 10 }, (_, i) => [1 + i, 30 - i, 11 + i, 40 - i]).flat();
  for (let pass = 0; pass < 2; pass++) {
    digest = hashText(digest);
    const turned = balls.map((ball, place) => ({
      ball,
      turn: digest.slice(place) + digest.slice(0, place),
    }));
    balls = turned
      .sort((one, other) => (one.turn > other.turn) - (one.turn < other.turn))
      .map(({ ball }) => ball);
  }
  return balls.slice(0, 10);
}

/** Hash up to `steps` times, and stop early at `anchor` if there is one. */
export function walkChain(inputs, onProgress, anchor = null) {
  if (readInteger(inputs, "steps") > MAX_STEPS) throw tooManySteps();
  const [link, most] = [readHash(inputs, "link"), bounded(inputs, "steps", MAX_STEPS)];
  const hashing = readWord({ hashing: "hex-text", ...inputs }, "hashing");
  if (!Object.hasOwn(HASHINGS, hashing))
    throw unreadable(phrase("“hashing” is hex-text or raw-bytes."));
  const firstWord = anchor && wordAt(fromHex(anchor), 0);
  let digest = fromHex(link);
  let steps = 0;
  while (steps < most && !(wordAt(digest, 0) === firstWord && toHex(digest) === anchor)) {
    digest = HASHINGS[hashing](digest);
    if (++steps % STEPS_PER_REPORT === 0) onProgress(STEPS_PER_REPORT);
  }
  return { reached: toHex(digest), steps };
}

const SCHEMES = {
  chain: (inputs, onProgress) => walkChain(inputs, onProgress).reached,
  stake_keno(inputs) {
    const pool = Array.from({ length: 40 }, (_, index) => index + 1);
    return stakeFractions(inputs, 10).map(
      (fraction) => pool.splice(Math.floor(fraction * pool.length), 1)[0],
    );
  },
  stake_hilo: (inputs) =>
    stakeFractions(inputs, bounded(inputs, "count", MAX_CARDS)).map(
      (fraction) => STAKE_DECK[Math.floor(fraction * 52)],
    ),
  bcgame_keno_single: (inputs) =>
    bcgameBalls(seed(inputs, "server_seed"), utf8(betMessage(inputs))),
  bcgame_keno_multi: (inputs) =>
    bcgameBalls(seed(inputs, "salt"), fromHex(readHash(inputs, "link"))),
};

export function isClaim(value) {
  return isObject(value) && "scheme" in value && !("format" in value || "record" in value);
}

function readInputs(claim) {
  const inputs = present(claim, "inputs");
  if (!isObject(inputs))
    throw unreadable(phrase("“inputs” must be an object with keys and values."));
  return { count: Array.isArray(claim.expected) ? claim.expected.length : 20, ...inputs };
}

/** How long a claim's walk is, if it has one that will be made. */
export function stepsIn(claim) {
  return ifReadable(() => bounded(readInputs(claim), "steps", MAX_STEPS)) ?? 0;
}

function asCard(value, key) {
  const card = asWord(value, key).toUpperCase().replaceAll("T", "10");
  if (STAKE_DECK.includes(card)) return card;
  throw unreadable(phrase("“%(value)s” is not a card like Th or 7c.", { value: excerpt(value) }));
}

function comparable(claim, scheme, outcome) {
  if (scheme === "chain") return [[readHash(claim, "expected")], [outcome]];
  if (scheme === "stake_hilo") return [readItems(claim, "expected", asCard, MAX_CARDS), outcome];
  const ascending = (numbers) => [...numbers].sort((one, other) => one - other);
  return [readItems(claim, "expected", asInteger, 40), outcome].map(ascending);
}

function checkOutcome(claim, scheme, found) {
  if ((claim.expected ?? null) === null) {
    const values = { outcome: [found].flat().join(", ") };
    throw unreadable(
      phrase("The outcome is %(outcome)s. Nothing was given to compare it with.", values),
    );
  }
  const lists = comparable(claim, scheme, found);
  if (!lists[0].length) throw unreadable(phrase("There is nothing here to check."));
  const [expected, outcome] = lists.map((items) => items.join(", "));
  if (expected === outcome && lists[0].length === lists[1].length) return;
  throw mismatch(phrase("The inputs give %(outcome)s, not %(expected)s.", { outcome, expected }));
}

function checkCommitment(given) {
  const commitment = readHash(given, "commitment");
  const found = hashText(seed(given, "server_seed"));
  if (found === commitment) return;
  throw mismatch(
    phrase("The server seed gives %(found)s, not the commitment %(commitment)s.", {
      found,
      commitment,
    }),
  );
}

/** The checks, and the outcome if the inputs could be read. */
export function checkClaim(claim, onProgress) {
  let scheme, inputs, outcome;
  const derived = attempt("outcome", () => {
    [scheme, inputs] = [readWord(claim, "scheme"), readInputs(claim)];
    if (!Object.hasOwn(SCHEMES, scheme)) {
      throw unreadable(
        phrase("“%(scheme)s” is not a scheme that this verifier knows.", {
          scheme: excerpt(scheme),
        }),
      );
    }
    outcome = SCHEMES[scheme](inputs, onProgress);
  });
  if (derived.status !== MATCH) return { checks: [derived] };
  const given = { commitment: claim.commitment, ...inputs };
  const sealed =
    (given.commitment ?? null) === null
      ? []
      : [attempt("commitment", () => checkCommitment(given))];
  // The hash that a walk is expected to reach is itself the commitment.
  const name = scheme === "chain" ? "walk" : "outcome";
  return {
    checks: [...sealed, attempt(name, () => checkOutcome(claim, scheme, outcome))],
    outcome,
  };
}
