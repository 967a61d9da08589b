// The history and a round's own page: check what is listed, and offer this browser's own copy.

import "../verifier/rounds/every-game.js";
import { download, element, on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { allWitnessed, byWallet } from "../verifier/archive.js";
import { copyOf } from "../verifier/checks/copies.js";
import { markReceipts } from "../verifier/receipt-marks.js";
import { askToForget } from "./forget.js";

const list = document.getElementById("witnessed");

on("click", "#download-witnessed", async () => {
  download("glasshouse-witnessed.json", copyOf(await allWitnessed()));
});

on("click", "[data-forget]", async ({ dataset }) => {
  if (await askToForget(dataset.forget)) location.reload();
});

function walletItem(kept) {
  const name =
    kept.wallet === list.dataset.wallet
      ? gettext("Rounds from this wallet: %(count)s.", kept)
      : gettext("Rounds from an earlier wallet, played %(first)s to %(last)s: %(count)s.", kept);
  const button = { type: "button", class: "link-button", "data-forget": kept.wallet };
  return element("li", {}, `${name} `, element("button", button, gettext("Forget them")));
}

if (list) allWitnessed().then((entries) => list.append(...byWallet(entries).map(walletItem)));

markReceipts(document.querySelectorAll("[data-receipt]"));
