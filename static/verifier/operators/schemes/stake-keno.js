import { phrase } from "../../../site/text.js";
import { stakeWords, take } from "../inputs.js";
import { allBalls, DRAWN, scheme } from "../scheme.js";

function deal(inputs) {
  const pool = allBalls();
  const draw = (word) => pool.splice(Math.floor((word / 2 ** 32) * pool.length), 1)[0];
  return take(stakeWords(inputs), DRAWN).map(draw);
}

export const stakeKeno = scheme({ operator: "Stake", title: phrase("Keno"), deal });
