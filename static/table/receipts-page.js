// The history and a round's own page: check what is listed, and offer this browser's own copy.

import "../verifier/rounds/every-game.js";
import { download, element, on } from "../site/dom.js";
import { gettext } from "../site/text.js";
import { allWitnessed } from "../verifier/archive.js";
import { copyOf } from "../verifier/checks/copies.js";
import { markReceipts } from "../verifier/receipt-marks.js";
import { askToForget, roundsByWallet } from "./forget.js";

on("click", "#download-witnessed", async () => {
  download("glasshouse-witnessed.json", copyOf(await allWitnessed()));
});

on("click", "[data-forget]", async ({ dataset }) => {
  if (await askToForget(dataset.forget)) location.reload();
});

function walletItem([wallet, { length: count }], ownWallet) {
  const name =
    wallet === ownWallet
      ? gettext("Rounds from this wallet: %(count)s.", { count })
      : gettext("Rounds from an earlier wallet: %(count)s.", { count });
  const button = { type: "button", class: "link-button", "data-forget": wallet };
  return element("li", {}, `${name} `, element("button", button, gettext("Forget them")));
}

const list = document.getElementById("witnessed");
if (list) {
  roundsByWallet().then((wallets) =>
    list.append(...[...wallets].map((each) => walletItem(each, list.dataset.wallet))),
  );
}

markReceipts(document.querySelectorAll("[data-receipt]"));
