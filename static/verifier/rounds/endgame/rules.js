// One hand of all in or fold, written apart from the server's Python. Chips are whole numbers.

import { DECK, RANKS, strengthOf } from "./strength.js";

export const BOARD_CARDS = 5;
export const FULL_WEIGHT = 10_000;
const POSITIONS = ["UTG", "UTG+1", "UTG+2", "UTG+3", "LJ", "HJ", "CO", "BTN", "SB", "BB"];

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const splitPair = (pair) => [pair.slice(0, 2), pair.slice(2)];
export const seatsWhere = (list, test) => [...list.keys()].filter((seat) => test(list[seat]));

export function positionsOf(count) {
  const early = count < 6 ? 0 : Math.max(1, count - 6);
  return [...POSITIONS.slice(0, early), ...POSITIONS.slice(early - count)];
}

export function drawDeck(draw, count) {
  const deck = [...DECK];
  return Array.from({ length: count }, (_, cursor) => {
    const step = draw(cursor, deck.length);
    step.result = deck[step.index];
    deck[step.index] = deck.at(-1);
    deck.pop();
    return step;
  });
}

export function dealCards(draw, count) {
  const steps = drawDeck(draw, 2 * count + BOARD_CARDS);
  const cards = steps.map(({ result }) => result);
  const rolls = Array.from({ length: count }, (_, seat) => draw(cards.length + seat, FULL_WEIGHT));
  return {
    pairs: rolls.map((_, seat) => cards[2 * seat] + cards[2 * seat + 1]),
    board: cards.slice(-BOARD_CARDS),
    rolls: rolls.map(({ index }) => index),
    steps: [...steps, ...rolls.map((step) => ({ ...step, result: step.index }))],
  };
}

export function classOf([rank, suit, otherRank, otherSuit]) {
  const ranks =
    RANKS.indexOf(rank) > RANKS.indexOf(otherRank) ? rank + otherRank : otherRank + rank;
  if (rank === otherRank) return ranks;
  return ranks + (suit === otherSuit ? "s" : "o");
}

/** How many times in 10,000 a plan's ranges go all in with this pair, at { seat, after }. */
export function weightIn(ranges, { seat, after }, pair) {
  const range = ranges[after.length ? `${seat} after ${after.join(" ")}` : seat] ?? "";
  const listed = new RegExp(` ${classOf(pair)}(?::([0-9]{1,5}))? `).exec(` ${range} `);
  return listed ? Number(listed[1] ?? FULL_WEIGHT) : 0;
}

/**
 * Posts the antes and blinds, and asks each seat that owes chips whether it goes all in.
 * A choice of null stops the round, at the decision that the result gives as `waitsFor`.
 */
export function betRound({ stacks, blinds, ante }, choose) {
  const antes = stacks.map((stack) => Math.min(stack, ante));
  const blindOf = (seat) => blinds[seat - stacks.length + 2] ?? 0;
  const bets = stacks.map((stack, seat) => Math.min(stack - antes[seat], blindOf(seat)));
  const behind = stacks.map((stack, seat) => stack - antes[seat] - bets[seat]);
  const betting = { antes, bets, behind, folded: [], decisions: [], waitsFor: null };
  const after = [];
  for (const seat of seatsWhere(behind, Boolean)) {
    if (!owed(betting, seat)) continue;
    const decision = { seat, after: [...after] };
    const goesAllIn = choose(decision);
    if (goesAllIn === null) return { ...betting, waitsFor: decision };
    betting.decisions.push(decision);
    (goesAllIn ? after : betting.folded).push(seat);
    if (goesAllIn) [bets[seat], behind[seat]] = [bets[seat] + behind[seat], 0];
  }
  return betting;
}

export function owed({ bets, behind, folded }, seat) {
  const highest = Math.max(...bets.filter((_, other) => !folded.includes(other)));
  return Math.min(highest - bets[seat], behind[seat]);
}

export const allInSeats = ({ behind }) => seatsWhere(behind, (chips) => !chips);

/** The main pot first. Chips that no live player matched are a pot for their owner alone. */
function potsOf(putIn, players) {
  const levels = [...new Set(players.map((seat) => putIn[seat]))].sort((one, other) => one - other);
  const layers = levels.map((level, place) => {
    const floor = levels[place - 1] ?? 0;
    return {
      amount: sum(putIn.map((chips) => Math.max(Math.min(chips, level) - floor, 0))),
      players: players.filter((seat) => putIn[seat] >= level),
    };
  });
  const unmatched = seatsWhere(putIn, (chips) => chips > levels.at(-1));
  const returned = (seat) => ({ amount: putIn[seat] - levels.at(-1), players: [seat] });
  return [...layers, ...unmatched.map(returned)];
}

/** Gives each [seat, share]. The first seats get what is left over. */
function shared(amount, seats) {
  const [each, odd] = [Math.floor(amount / seats.length), amount % seats.length];
  return seats.map((seat, place) => [seat, each + Number(place < odd)]);
}

export function showdown({ antes, bets, behind, folded }, pairs, board) {
  const count = pairs.length;
  const players = [...pairs.keys()].filter((seat) => !folded.includes(seat));
  const strengths = pairs.map((pair, seat) =>
    folded.includes(seat)
      ? 0
      : strengthOf([...splitPair(pair), ...board].map((card) => DECK.indexOf(card))),
  );
  const fromTheButton = (seat) => (seat + count - Math.max(count - 3, 0) - 1) % count;
  const putIn = bets.map((bet, seat) => bet + antes[seat]);
  const pots = potsOf(putIn, players).map((pot) => {
    const best = Math.max(...pot.players.map((seat) => strengths[seat]));
    const winners = pot.players.filter((seat) => strengths[seat] === best);
    return { ...pot, winners: winners.sort((a, b) => fromTheButton(a) - fromTheButton(b)) };
  });
  const stacks = [...behind];
  for (const [seat, share] of pots.flatMap(({ amount, winners }) => shared(amount, winners))) {
    stacks[seat] += share;
  }
  return { players, strengths, pots, stacks };
}

/** In cents. Whoever wins a busted seat's last pot adds half its bounty to their own. */
export function bountiesAfter(bounties, { pots, stacks }) {
  const heads = [...bounties];
  for (const busted of seatsWhere(stacks, (stack) => !stack)) {
    const { winners } = pots.findLast(({ players }) => players.includes(busted));
    for (const [seat, share] of shared(heads[busted], winners)) heads[seat] += Math.ceil(share / 2);
  }
  return heads;
}

/** The seats that still have chips, in the next hand's order. The first takes the big blind. */
export function nextOrder(stacks) {
  const left = seatsWhere(stacks, Boolean);
  return [...left.slice(1), ...left.slice(0, 1)];
}
