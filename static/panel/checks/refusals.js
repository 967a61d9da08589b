// The house knows a result once it has the salt, so it could turn down only the bets that win.
// That cannot be stopped, but it can be shown once the round's hash is out.

import { phrase } from "../../site/text.js";
import { claimsOf, isSameBet, LOST, REFUSED, sentBet } from "../../verifier/checks/witness.js";
import { drawsFor, hashText } from "../../verifier/fair.js";
import { GAMES } from "../../verifier/rounds/known.js";
import { amount } from "../../verifier/rounds/money.js";
import { ifReadable } from "../../verifier/verdicts.js";
import { addNotice } from "../notices.js";

// An attempt with no fate yet may be another tab's, and still on its way.
const PATIENCE_MILLISECONDS = 5000;

function wasTurnedDown({ isValid, fate, at }) {
  const isAbandoned = fate === null && Date.now() - at > PATIENCE_MILLISECONDS;
  return isValid && (fate === REFUSED || fate === LOST || isAbandoned);
}

function refusedBet({ game, round, head }, sent, link) {
  const { payoutOf } = GAMES[game];
  if (!payoutOf || hashText(link ?? "") !== head) {
    return phrase("The house turned down a valid bet on round %(round)s, or did not answer it.", {
      round,
    });
  }
  return phrase(
    "The house turned down your ticket for round %(round)s, or did not answer it. The numbers %(picks)s at a stake of %(stake)s would have paid %(payout)s.",
    {
      round,
      picks: sent.picks,
      stake: amount(BigInt(sent.stake.replace(".", ""))),
      payout: amount(payoutOf(sent, drawsFor(link, sent.salt, round))),
    },
  );
}

function reportBets(record, played, link) {
  for (const { sent } of record.bets.filter(wasTurnedDown)) {
    if (!played || !isSameBet(sent, played)) {
      addNotice(record, `refused ${Object.values(sent)}`, refusedBet(record, sent, link));
    } else if (!sentBet(record, played)) {
      const message = phrase(
        "The house turned down your bet on round %(round)s, and then played it anyway.",
        record,
      );
      addNotice(record, "late", message);
    }
  }
}

function reportMoves(record, played) {
  for (const [step, attempts] of record.moves.entries()) {
    const refused = attempts?.find((each) => wasTurnedDown(each) && each.sent !== played[step]);
    if (!refused) continue;
    const message = phrase(
      "The house turned down your move “%(move)s” in round %(round)s, or did not answer it.",
      { move: refused.sent, round: record.round },
    );
    addNotice(record, `refused move ${step}`, message);
  }
}

/** `link` is the round's revealed hash, if it is known. `receipt` is null if there is none. */
export function reportRefusals(record, receipt, link) {
  const claims = ifReadable(() => claimsOf(receipt));
  reportBets(record, claims?.bet, link);
  reportMoves(record, claims?.moves ?? []);
}
