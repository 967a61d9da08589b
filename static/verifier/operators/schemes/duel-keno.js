import { phrase } from "../../../site/text.js";
import { fromHex } from "../../fair.js";
import { readHash } from "../../reading/fields.js";
import { PLACES } from "../amounts.js";
import { blocksOfWords } from "../inputs.js";
import { allBalls, BALLS, DRAWN, scheme } from "../scheme.js";

const rawSeed = (inputs) => fromHex(readHash(inputs, "server_seed"));

/** A shuffle from the last place down, with one digest for each swap. */
function deal(inputs) {
  const [balls, blocks] = [allBalls(), blocksOfWords(rawSeed(inputs), inputs)];
  for (let size = BALLS; size > 1; size--) {
    const limit = Math.floor(2 ** 32 / size) * size;
    const other = blocks.next().value.find((word) => word < limit) % size;
    [balls[size - 1], balls[other]] = [balls[other], balls[size - 1]];
  }
  return balls.slice(0, DRAWN);
}

export const duelKeno = scheme({
  operator: "Duel",
  title: phrase("Keno"),
  deal,
  committed: rawSeed,
  payoutPlaces: PLACES,
});
