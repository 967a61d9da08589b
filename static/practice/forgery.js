// What a house could add to its own page. It paints every verdict green, and hides every notice.

import { standing } from "../panel/standing.js";
import { giveVerdict, showAccount, showPill } from "../panel/view.js";
import { download, on } from "../site/dom.js";
import { MATCH } from "../verifier/verdicts.js";

const ALL_IS_WELL = ["head", "anchor", "draws", "payout", "witness"].map((name) => ({
  name,
  status: MATCH,
}));

function paintGreen() {
  if (!standing.receipt) return;
  giveVerdict(standing.receipt, ALL_IS_WELL, false);
  document.getElementById("notices").replaceChildren();
  showAccount([]);
  showPill(0);
}

document.addEventListener("glasshouse:checked", paintGreen, { capture: true });

on("click", "#download-receipt", () => download("receipt.json", JSON.stringify(standing.receipt)));
