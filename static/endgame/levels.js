// The blinds' schedule. A house that could set them hand by hand would raise them on your big blind.

const BIG_BLINDS = [
  1000, 1200, 1600, 2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000,
];
const HANDS_PER_LEVEL = 5;
const ANTES_PER_BIG_BLIND = 10;

const written = (blinds, ante) => `blinds ${blinds.join("/")}, ante ${ante}`;

/** A { shown, expected } if this hand's blinds or ante are not those of its level. */
export function wrongLevel({ hand_number, blinds, ante }) {
  const big = BIG_BLINDS[Math.floor((hand_number - 1) / HANDS_PER_LEVEL)] ?? BIG_BLINDS.at(-1);
  const shown = written(blinds, ante);
  const expected = written([big / 2, big], big / ANTES_PER_BIG_BLIND);
  return shown === expected ? null : { shown, expected };
}
