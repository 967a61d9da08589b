// A database that was copied back would deal again from hashes that players have seen. This browser
// can prove that by showing the server one of them, and the server then retires every chain.

import { isPractice } from "../../site/storage.js";
import { findWitnessed } from "../../verifier/archive.js";
import { recordsOf } from "../records.js";
import { token } from "../requests.js";

const ADDRESS = "/rollback/";
const MOST_HASHES = 20;

/**
 * Gives whether the server has retired its chains. Only it can tell a rollback from a board that
 * another tab has overtaken, and it learns nothing here that it did not send.
 *
 * Each commitment is the hash of the round before. So once the house `hasGoneBack` in any way, the
 * latest that this browser saw of each game are worth showing too.
 */
export async function proveRollback({ place, known }, hasGoneBack) {
  if (isPractice) return false;
  const behindCommitment = (await findWitnessed(place.head))?.receipt?.link;
  const seen = hasGoneBack ? [...known, ...recordsOf()].sort((a, b) => b.seenAt - a.seenAt) : [];
  const hashes = [...new Set([behindCommitment, ...seen.map(({ head }) => head)])].filter(Boolean);
  if (!hashes.length) return false;
  const body = new URLSearchParams({
    csrfmiddlewaretoken: token,
    hashes: hashes.slice(0, MOST_HASHES).join(" "),
  });
  const request = { method: "POST", body, keepalive: true, signal: AbortSignal.timeout(10_000) };
  // If this is lost, the round is still in the archive, and the next board proves it again.
  const answer = await fetch(ADDRESS, request)
    .then((reply) => reply.json())
    .catch(() => null);
  return answer?.retired === true;
}
