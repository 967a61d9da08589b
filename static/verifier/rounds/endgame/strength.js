// The strength of the best five of five to seven cards. Higher wins, and equal ties.

export const RANKS = "23456789TJQKA";
const SUITS = "cdhs";
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

const [HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH] =
  Array(9).keys();
const ACE = 12;
const FROM_THE_ACE = Array.from(RANKS, (_, place) => ACE - place);

/** One number: the category, and then up to five ranks of four bits each. */
function packed(category, ranks) {
  return ranks.reduce((total, rank, place) => total + (rank << (16 - 4 * place)), category << 20);
}

/** `ranks` are different, and highest first. */
function straightTop(ranks) {
  const withLowAce = ranks[0] === ACE ? [...ranks, -1] : ranks;
  return withLowAce.find((top, place) => withLowAce[place + 4] === top - 4);
}

function suitedStrength(cards) {
  const bySuit = [[], [], [], []];
  for (const card of cards) bySuit[card % 4].push(card >> 2);
  const ranks = bySuit.find(({ length }) => length >= 5)?.sort((one, other) => other - one);
  if (!ranks) return 0;
  const top = straightTop(ranks);
  return top === undefined ? packed(FLUSH, ranks.slice(0, 5)) : packed(STRAIGHT_FLUSH, [top]);
}

function unsuitedStrength(cards) {
  const counts = Array(RANKS.length).fill(0);
  for (const card of cards) counts[card >> 2]++;
  const held = FROM_THE_ACE.filter((rank) => counts[rank]);
  const [first, second] = [...held].sort((one, other) => counts[other] - counts[one]);
  const withKickers = (made, count) => [
    ...made,
    ...held.filter((rank) => !made.includes(rank)).slice(0, count),
  ];
  if (counts[first] === 4) return packed(QUADS, withKickers([first], 1));
  if (counts[first] === 3 && counts[second] >= 2) return packed(FULL_HOUSE, [first, second]);
  const top = straightTop(held);
  if (top !== undefined) return packed(STRAIGHT, [top]);
  if (counts[first] === 3) return packed(TRIPS, withKickers([first], 2));
  if (counts[second] === 2) return packed(TWO_PAIR, withKickers([first, second], 1));
  if (counts[first] === 2) return packed(PAIR, withKickers([first], 3));
  return packed(HIGH_CARD, held.slice(0, 5));
}

/** Each card is its place in DECK. */
export function strengthOf(cards) {
  return Math.max(suitedStrength(cards), unsuitedStrength(cards));
}
