// The verify page on the site, which adds the look-up and this browser's own records.

import { phrase } from "../../site/text.js";
import { allWitnessed, byWallet } from "../archive.js";
import { startPage } from "./page.js";
import { unreadable } from "../verdicts.js";
import { checkFiles } from "./ways.js";

const addresses = document.getElementById("verifier").dataset;

async function ask(address) {
  const response = await fetch(address).catch(() => null);
  if (response?.status === 404) {
    throw unreadable(
      phrase(
        "This site has no settled round at that address. If it is another site’s, paste its receipt.",
      ),
    );
  }
  if (!response?.ok)
    throw unreadable(
      phrase("The server did not answer. A pasted receipt or file needs no server."),
    );
  return response;
}

const run = startPage(() => new Worker(addresses.worker, { type: "module" }), {
  witnessed: allWitnessed,
  receipt: async (id) => (await ask(`/rounds/${id}.json`)).text(),
  lookUp: async (query) => (await ask(`${addresses.lookUp}?${new URLSearchParams(query)}`)).json(),
});

/** An earlier wallet's rounds are not missing from this one's history. They are named apart. */
async function checkWholeHistory(host) {
  const history = await (await ask(addresses.history)).blob();
  const finding = await checkFiles(host, [history], { wallet: addresses.wallet });
  for (const kept of byWallet(finding.ofOtherWallets ?? [])) {
    const reason = phrase("Rounds from an earlier wallet, played %(first)s to %(last)s", kept);
    finding.omissions.set(kept.wallet, { reason, count: kept.count });
  }
  return finding;
}

if (new URLSearchParams(location.search).has("history")) {
  run(checkWholeHistory);
} else if (document.getElementById("paste-text").value) {
  document.getElementById("paste").requestSubmit();
}
