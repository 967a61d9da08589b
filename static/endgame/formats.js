// What docs/endgame.md publishes of every table: how it starts, and how its blinds rise.

import { misled } from "../panel/checks/replies.js";
import { phrase } from "../site/text.js";
import { sameValue } from "../verifier/reading/fields.js";

const BIG_BLINDS = [
  1000, 1200, 1600, 2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000,
];
const HANDS_PER_LEVEL = 5;
const ANTES_PER_BIG_BLIND = 10;
const [SHORTEST, DEEPEST] = [4000, 20_000];
// Each table has one seat more than it has prizes.
const DEALT_SEATS = [3, 4, 5, 6];
const LESSON = {
  hero: 9,
  stacks: [18_600, 4100, 17_600, 16_600, 15_600, 3600, 12_100, 18_100, 15_600, 15_100],
};

/** A house that could set the blinds hand by hand would raise them on your big blind. */
export function wrongLevel({ hand_number, blinds, ante }) {
  const big = BIG_BLINDS[Math.floor((hand_number - 1) / HANDS_PER_LEVEL)] ?? BIG_BLINDS.at(-1);
  const shown = [...blinds, ante].join("/");
  const expected = [big / 2, big, big / ANTES_PER_BIG_BLIND].join("/");
  const reason = phrase(
    "The blinds and ante are %(shown)s, but the schedule gives %(expected)s for this hand.",
    { shown, expected },
  );
  return shown === expected ? null : misled(`blinds ${shown}`, expected, reason);
}

export function wrongStart({ hand_number, hero, stacks, payouts }) {
  const isDealt =
    DEALT_SEATS.includes(stacks.length) &&
    stacks.every((each) => each >= SHORTEST && each <= DEEPEST);
  const isPublished = isDealt || sameValue({ hero, stacks }, LESSON);
  if (hand_number > 1 || (isPublished && stacks.length === payouts.length + 1)) return null;
  const reason = phrase(
    "This table starts with stacks of %(stacks)s, but a table starts one bust from the money with 4 to 20 big blinds each.",
    { stacks: stacks.join(", ") },
  );
  return misled(`stacks ${stacks}`, `${SHORTEST} to ${DEEPEST}`, reason);
}
