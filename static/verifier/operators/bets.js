// The bet that a claim may carry: its hits, its multiplier and its payout.

import { phrase } from "../../site/text.js";
import { asInteger, readItems } from "../reading/fields.js";
import { attempt, mismatch, unreadable } from "../verdicts.js";
import { amountText, lastPlace, ONE, readAmount, roundDown, unitAt } from "./amounts.js";
import { ascending } from "./deals.js";
import { isGiven } from "./inputs.js";
import { BALLS, DRAWN } from "./scheme.js";

// Where an operator's rounding is not known, a payout must agree to this many decimals.
const USUAL_PLACES = 8;

const distance = (one, other) => (one > other ? one - other : other - one);

function expectAmount(bet, key, expected) {
  const stated = readAmount(bet, key);
  if (stated === expected) return;
  const values = { key, stated: amountText(stated), expected: amountText(expected) };
  if (stated && distance(stated, expected) < lastPlace(stated)) {
    throw mismatch(
      phrase(
        "“%(key)s” is %(stated)s, but the rules give %(expected)s. If the site rounded it for display, use every decimal from the bet’s record.",
        values,
      ),
    );
  }
  throw mismatch(phrase("“%(key)s” is %(stated)s, but the rules give %(expected)s.", values));
}

function expectAnyRounding(bet, product) {
  const stated = readAmount(bet, "payout");
  if (distance(stated, product) < unitAt(USUAL_PLACES)) return;
  if (distance(stated, product) < lastPlace(stated, readAmount(bet, "stake"))) {
    throw unreadable(
      phrase(
        "The payout is %(stated)s and the exact figure is %(expected)s. That could be rounding, and how this operator rounds is not known.",
        { stated: amountText(stated), expected: amountText(product) },
      ),
    );
  }
  expectAmount(bet, "payout", product);
}

/** Checks what it can of a bet, and keeps track of which of its keys it has used. */
export class BetReview {
  used = [];
  hits = [];
  working = [];
  omissions = [];

  constructor({ scheme, outcome }, inputs, bet, cardCount) {
    Object.assign(this, { scheme, outcome, inputs, bet, cardCount });
    this.isReplayed = Boolean(scheme.replay) && isGiven(bet.moves);
  }

  run() {
    const checks = [];
    if (this.scheme.isKeno && isGiven(this.bet.picks)) {
      this.used.push("picks");
      checks.push(attempt("hits", () => this.countHits()));
    }
    if (this.isReplayed) {
      this.used.push("start_card", "moves", "multiplier");
      checks.push(attempt("multiplier", () => this.checkMultiplier()));
    }
    if (!isGiven(this.bet.payout)) {
      this.omissions.push(phrase("No payout was given, so none was checked."));
      return checks;
    }
    this.used.push("stake", "multiplier", "payout");
    const payout = attempt("payout", () => this.checkPayout());
    // A payout that only fits the multiplier on the ticket can be wrong, but is not shown right.
    return payout.reason || this.isReplayed ? [...checks, payout] : checks;
  }

  countHits() {
    const picks = readItems(this.bet, "picks", asInteger, BALLS);
    const [lowest, highest] = [this.scheme.lowestBall, this.scheme.lowestBall + BALLS - 1];
    const legal = new Set(picks.filter((pick) => pick >= lowest && pick <= highest));
    if (!picks.length || picks.length > DRAWN || legal.size < picks.length) {
      const values = { lowest, highest };
      throw unreadable(
        phrase("A ticket has 1 to 10 different picks, from %(lowest)s to %(highest)s.", values),
      );
    }
    this.hits = ascending(picks.filter((pick) => this.outcome.includes(pick)));
    const values = { count: this.hits.length, picks: picks.length, hits: this.hits.join(", ") };
    this.working.push(
      this.hits.length
        ? phrase("Hits: %(count)s of %(picks)s (%(hits)s).", values)
        : phrase("None of the picks was drawn."),
    );
  }

  /** With any other number of moves, the multiplier would be that of a different run. */
  expectAMoveForEachCard() {
    const { moves } = this.bet;
    if (!this.cardCount || !Array.isArray(moves) || moves.length === this.cardCount) return;
    throw unreadable(
      phrase(
        "Each move turns one card, but the counts differ (cards: %(cards)s, moves: %(moves)s). Give every move, skips too, and every card after the start card.",
        { cards: this.cardCount, moves: moves.length },
      ),
    );
  }

  multiplier() {
    if (!this.isReplayed) return readAmount(this.bet, "multiplier");
    this.expectAMoveForEachCard();
    return this.scheme.replay(this.inputs, this.bet);
  }

  checkMultiplier() {
    const multiplier = this.multiplier();
    this.working.push(
      phrase("The moves give ×%(multiplier)s.", { multiplier: amountText(multiplier) }),
    );
    if (isGiven(this.bet.multiplier)) expectAmount(this.bet, "multiplier", multiplier);
  }

  checkPayout() {
    const [stake, multiplier] = [readAmount(this.bet, "stake"), this.multiplier()];
    const product = (stake * multiplier) / ONE;
    const values = {
      stake: amountText(stake),
      multiplier: amountText(multiplier),
      product: amountText(product),
    };
    this.working.push(phrase("Stake %(stake)s × %(multiplier)s = %(product)s.", values));
    if (!this.isReplayed) this.omissions.push(this.uncheckedMultiplier());
    const places = this.scheme.payoutPlaces;
    if (places === undefined) expectAnyRounding(this.bet, product);
    else expectAmount(this.bet, "payout", roundDown(product, places));
  }

  uncheckedMultiplier() {
    return this.scheme.replay
      ? phrase("The multiplier was taken as given. Add the moves to have it checked.")
      : phrase(
          "The multiplier was taken as given, because this operator’s rule for it is not known. Compare it with the site’s own table.",
        );
  }
}
