// A new scheme is one module here and one entry below, and the same in the command's verifier.

import { excerpt, phrase } from "../../../site/text.js";
import { readWord } from "../../reading/fields.js";
import { unreadable } from "../../verdicts.js";
import { bcgameMultiplayer, bcgameSingle } from "./bcgame-keno.js";
import { duelKeno } from "./duel-keno.js";
import { housebetsHilo } from "./housebets-hilo.js";
import { housebetsKeno } from "./housebets-keno.js";
import { stakeHilo } from "./stake-hilo.js";
import { stakeKeno } from "./stake-keno.js";

export const SCHEMES = {
  stake_keno: stakeKeno,
  stake_hilo: stakeHilo,
  bcgame_keno_single: bcgameSingle,
  bcgame_keno_multi: bcgameMultiplayer,
  duel_keno: duelKeno,
  housebets_keno: housebetsKeno,
  housebets_hilo: housebetsHilo,
};

export function readScheme(claim) {
  const name = readWord(claim, "scheme");
  if (Object.hasOwn(SCHEMES, name)) return SCHEMES[name];
  const values = { scheme: excerpt(name) };
  throw unreadable(phrase("“%(scheme)s” is not a scheme that this verifier knows.", values));
}
