// The verify page on the site, which adds the look-up and this browser's own records.

import { phrase } from "../../site/text.js";
import { allWitnessed } from "../archive.js";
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
  lookUp: async (hash) => (await ask(`${addresses.lookUp}?hash=${hash}`)).json(),
});

if (new URLSearchParams(location.search).has("history")) {
  run(async (host) => checkFiles(host, [await (await ask(addresses.history)).blob()], { isWholeHistory: true }));
} else if (document.getElementById("paste-text").value) {
  document.getElementById("paste").requestSubmit();
}
