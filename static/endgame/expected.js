// Every figure and card that the table must show, from the house's own account and the rules.

import { action, numbersIn, rounded } from "../panel/checks/figures.js";
import { gettext, localNumber } from "../site/text.js";
import { betRound, owed, positionsOf, potOf, splitPair } from "../verifier/rounds/endgame/rules.js";
import { readSeating } from "../verifier/rounds/endgame/seating.js";
import { showdownOf } from "../verifier/rounds/endgame.js";

export const figureReaders = {
  ".seat-state:not([data-off])": (item) => item.textContent.trim(),
  ".seat-name": ({ textContent: name }) =>
    numbersIn(name)[0] ?? (name.trim() === gettext("You") ? "you" : "opponent"),
};

/** In big blinds, to a tenth. A few chips are not shown as none. */
function depth(chips, { blinds: [, big] }) {
  const isTiny = chips > 0 && 10 * chips < big;
  const text = isTiny ? rounded(1n, 10n, 1) : rounded(BigInt(chips), BigInt(big), 1);
  return text.replace(/\D0$/, "");
}

const dollars = (cents) => rounded(BigInt(cents), 100n, cents % 100 ? 2 : 0);

function plate(seating, seat, stack) {
  const position = numbersIn(positionsOf(seating.stacks.length)[seat]);
  const bounty = seating.bounties[seat] ? [dollars(seating.bounties[seat])] : [];
  const name = seat === seating.hero ? "you" : "opponent";
  return [name, ...position, depth(stack, seating), ...bounty];
}

function stateOf({ folded, behind }, seat, ifAllIn) {
  if (folded.includes(seat)) return [gettext("Folded")];
  return behind[seat] ? [] : ifAllIn;
}

function beforeTheDeal(seating) {
  return { seating, figures: seating.stacks.flatMap((stack, seat) => plate(seating, seat, stack)) };
}

function whileOpen({ all_in: allIn, cards }, seating) {
  const betting = betRound(seating, ({ seat }) =>
    seat === seating.hero ? null : allIn.includes(seat),
  );
  const seats = seating.stacks.flatMap((stack, seat) => [
    ...plate(seating, seat, stack),
    ...(seat === seating.hero ? splitPair(cards[seat]) : []),
    ...stateOf(betting, seat, [gettext("All in")]),
    ...(betting.bets[seat] ? [depth(betting.bets[seat], seating)] : []),
  ]);
  const isCall = betting.waitsFor.after.length > 0;
  const toCall = isCall ? [depth(owed(betting, seating.hero), seating)] : [];
  const answers = [
    action(gettext("Fold"), "f", "fold"),
    isCall ? action(gettext("Call"), "c", "call") : action(gettext("Shove"), "s", "shove"),
  ];
  return { seating, figures: [depth(potOf(betting), seating), ...toCall, ...seats], answers };
}

function resultOf(change, seating) {
  const values = { amount: depth(Math.abs(change), seating) };
  if (change > 0) return `${gettext("You win %(amount)s BB", values)} (won)`;
  if (change < 0) return `${gettext("You lose %(amount)s BB", values)} (lost)`;
  return `${gettext("You break even")} (even)`;
}

function afterTheHand(receipt) {
  const seating = readSeating(receipt);
  const { betting, players, pots } = showdownOf(receipt);
  const changes = seating.stacks.map((stack, seat) => receipt.stacks[seat] - stack);
  const seats = receipt.stacks.flatMap((stack, seat) => [
    ...plate(seating, seat, stack),
    ...splitPair(receipt.cards[seat]),
    ...stateOf(betting, seat, stack ? [] : [gettext("Out")]),
    ...(changes[seat] > 0 ? [depth(changes[seat], seating)] : []),
  ]);
  const contested = pots.filter((pot) => pot.players.length > 1);
  const middle = [...receipt.board, ...contested.map(({ amount }) => depth(amount, seating))];
  const figures = [...(players.length > 1 ? middle : []), ...seats];
  return { seating, figures, result: [resultOf(changes[seating.hero], seating)] };
}

function handOnShow({ isOpen, stated, receipt, series }) {
  if (isOpen) return whileOpen(stated, readSeating(stated));
  if (series && receipt?.table === series && !receipt.void) return afterTheHand(receipt);
  return stated.spot ? beforeTheDeal(readSeating(stated)) : {};
}

const prizesOf = ({ payouts }) => payouts.flatMap((cents, index) => [index + 1, dollars(cents)]);

/** The stacks that the next hand starts from, or that the open one did. */
function leadersIn(stated) {
  const { stacks } = readSeating(stated);
  return stacks.sort((one, other) => other - one).map(localNumber);
}

/** Grades and what a seat is worth are estimates, which no receipt proves. */
export function expected(standing) {
  const { seating, figures = [], answers, result = [] } = handOnShow(standing);
  const level = seating ? [seating.hand_number, ...seating.blinds, seating.ante] : [];
  const deal = standing.stated.spot ? [action(gettext("Deal"), "d")] : [];
  return {
    // First, so that no region that goes unchecked can hold an action.
    "#main-action, button[name=answer], .answers": answers ?? deal,
    ".level": level.map(localNumber),
    ".poker-table": figures,
    ".prompt": result,
    ".prizes": seating ? prizesOf(seating) : null,
    ".standings > :not(.is-finished)": standing.stated.spot ? leadersIn(standing.stated) : null,
    ".estimates": null,
    ".controls": null,
  };
}
