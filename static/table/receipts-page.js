// The history and a round's own page: check what is listed, and offer this browser's own copy.

import { download, on } from "../site/dom.js";
import { allWitnessed } from "../verifier/archive.js";
import { markReceipts } from "../verifier/receipt-marks.js";

on("click", "#download-witnessed", async () => {
  const receipts = (await allWitnessed()).map(({ receipt }) => JSON.stringify(receipt));
  download("glasshouse-witnessed.json", `[\n${receipts.join(",\n")}\n]\n`);
});

markReceipts(document.querySelectorAll("[data-receipt]"));
