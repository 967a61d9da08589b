// What every board with a stake must show alike.

import { field, rounded } from "../panel/checks/figures.js";

export function stakeRegions() {
  return {
    ".stake": [field("stake"), "½", 2],
    "#refill": document.getElementById("refill") ? [rounded(1000n, 1n, 2)] : [],
  };
}
