// The `chain` scheme: a walk from one hash to another, which has no game and no bet.

import { phrase } from "../../site/text.js";
import { fromHex, hashAsBytes, hashAsText, toHex, wordAt } from "../fair.js";
import { readHash, readInteger, readWord } from "../reading/fields.js";
import { MAX_STEPS, tooManySteps } from "../receipts.js";
import { ifReadable, unreadable } from "../verdicts.js";
import { bounded, readInputs } from "./inputs.js";

export const CHAIN_INPUTS = ["link", "steps", "hashing"];
const STEPS_PER_REPORT = 20_000;
const HASHINGS = { "hex-text": hashAsText, "raw-bytes": hashAsBytes };

export function isWalk(claim) {
  return ifReadable(() => readWord(claim, "scheme")) === "chain";
}

/** How long a claim's walk is, if it has one that will be made. */
export function stepsIn(claim) {
  return ifReadable(() => bounded(readInputs(claim), "steps", MAX_STEPS)) ?? 0;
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
