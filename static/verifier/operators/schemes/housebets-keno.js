import { phrase } from "../../../site/text.js";
import { scheme } from "../scheme.js";
import { stakeKeno } from "./stake-keno.js";

export const housebetsKeno = scheme({
  operator: "Housebets",
  title: phrase("Keno"),
  deal: (inputs) => stakeKeno.deal(inputs).map((ball) => ball - 1),
  lowestBall: 0,
  payoutPlaces: 8,
});
