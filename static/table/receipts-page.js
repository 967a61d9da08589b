// The history and a round's own page: check what is listed, and offer this browser's own copy.

import "../verifier/rounds/every-game.js";
import { download, on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { allWitnessed, forgetWitnessed } from "../verifier/archive.js";
import { copyOf } from "../verifier/checks/copies.js";
import { markReceipts } from "../verifier/receipt-marks.js";

on("click", "#download-witnessed", async () => {
  download("glasshouse-witnessed.json", copyOf(await allWitnessed()));
});

on("click", "#forget-witnessed", async () => {
  if (
    !confirm(
      gettext(
        "Forget this browser’s copy? Its rounds can then be shown to be consistent, but not to be the ones you played.",
      ),
    )
  )
    return;
  await forgetWitnessed();
  location.reload();
});

markReceipts(document.querySelectorAll("[data-receipt]"));
