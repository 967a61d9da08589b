// In some games each round starts where another ended, even if a chain ends between the two.

import { readGame } from "../receipts.js";
import { attempt, ifReadable, MISMATCH } from "../verdicts.js";

const placeInSeries = (receipt) => ifReadable(() => readGame(receipt).placeInSeries?.(receipt));

export class Series {
  rounds = new Map();

  constructor(receipts) {
    for (const receipt of receipts) {
      const key = placeInSeries(receipt)?.join();
      // A restored backup plays a round of a series again, and the next may follow either one.
      if (key) this.rounds.set(key, [...(this.rounds.get(key) ?? []), receipt].slice(0, 2));
    }
  }

  /** `neighbour` is the round before it on its chain, if that is known. */
  faults(receipt, neighbour) {
    const [name, number] = (this.rounds.size && placeInSeries(receipt)) || [];
    if (name === undefined) return [];
    const earlier = neighbour ? [neighbour] : (this.rounds.get(`${name},${number - 1}`) ?? []);
    const { checkSequel } = readGame(receipt);
    const checks = earlier.map((each) => attempt("sequence", () => checkSequel(each, receipt)));
    return checks.every(({ status }) => status === MISMATCH) ? checks.slice(0, 1) : [];
  }
}
