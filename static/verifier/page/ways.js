// Turns each of the verify page's forms into a finding. `host` is what the page can call on:
// `work(message)` runs a task in the worker, and `site`, absent offline, reaches the server.

import "../rounds/every-game.js";
import { excerpt, phrase } from "../../site/text.js";
import { CHAIN_LENGTH } from "../fair.js";
import { readHash } from "../reading/fields.js";
import { checkSize } from "../reading/limits.js";
import { checkAnchor, checkHead, readDraws, readGame } from "../receipts.js";
import { attempt, Fault, unreadable } from "../verdicts.js";
import { readClaim } from "./claim-form.js";
import { filledIn, wholeNumber } from "./forms.js";

const ROUND_ADDRESS = /^\S*(?:\/rounds\/|\?round=)([0-9a-f]{32})\S*$/;
const OTHER_ADDRESS = /^(?:https?:\/\/|[^\s{[]{0,200}(?:\/rounds\/|\?round=))\S*$/;

// Reading a large file in one piece would freeze the page for a moment.
const PIECE_BYTES = 2 ** 21;

async function piecesOf(file) {
  try {
    const pieces = [];
    for (let start = 0; start < file.size; start += PIECE_BYTES) {
      pieces.push(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
    }
    return pieces;
  } catch {
    // A browser lets a page read a file only as it was when it was chosen.
    document.getElementById("files").value = "";
    const values = { name: excerpt(file.name) };
    throw unreadable(
      phrase(
        "“%(name)s” has changed or moved since you chose it. Choose it again to check it as it is now.",
        values,
      ),
    );
  }
}

/** With a `wallet`, the files are that wallet's whole history. */
export async function checkFiles(host, files, { wallet, commitment } = {}) {
  checkSize(files.reduce((total, file) => total + file.size, 0));
  // In WebKit, the offline file's worker may not read a file for itself.
  const contents = await Promise.all(files.map(piecesOf));
  const message = {
    task: "documents",
    files: files.map((file, index) => ({ name: file.name, pieces: contents[index] })),
    archive: (await host.site?.witnessed()) ?? [],
    wallet,
    commitment,
  };
  return host.work(message, contents.flat());
}

const checkText = (host, text, options) => checkFiles(host, [new Blob([text])], options);

function noteOnHash(isRevealed, values) {
  if (!isRevealed)
    return phrase("This hash was the commitment for your %(game)s round %(round)s.", values);
  return values.round === CHAIN_LENGTH
    ? phrase("This hash dealt your %(game)s round %(round)s.", values)
    : phrase(
        "This hash dealt your %(game)s round %(round)s, which is checked here. It is also the commitment for round %(next)s, which has no receipt yet.",
        values,
      );
}

async function checkHash(host, text, options) {
  const hash = readHash({ hash: text }, "hash");
  if (!host.site)
    throw unreadable(
      phrase(
        "Looking up a hash needs the site. Offline, you can check whether it leads to an anchor.",
      ),
    );
  const { receipt, choices } = await host.site.lookUp({ hash, ...options });
  // The server only points at a round. That the hash is in it is checked here.
  if (![receipt?.link, receipt?.head].includes(hash)) {
    throw unreadable(
      phrase(
        "This hash is not from any of your settled rounds. If you know its anchor, check whether it leads there.",
      ),
    );
  }
  const values = { game: readGame(receipt).name, round: receipt.round, next: receipt.round + 1 };
  if (choices?.length) {
    const reason = phrase(
      "This hash dealt your %(game)s round %(round)s, and was then the commitment for round %(next)s. Which do you want to check?",
      values,
    );
    return { kind: "choice", reason, choices };
  }
  const note = noteOnHash(receipt.link === hash, values);
  return { ...(await checkText(host, JSON.stringify(receipt), options)), note };
}

/** What would be a mismatch in a receipt is only a slip of the finger in a form. */
function asInput(read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof Fault ? unreadable(error.reason) : error;
  }
}

export const WAYS = {
  async paste(host, form) {
    const { text: area, files, commitment } = form.elements;
    const options = { commitment: commitment.value.trim() };
    const text = area.value.trim();
    if (!text && files.files.length) return checkFiles(host, [...files.files], options);
    if (text.length < 200 && /^\w+$/.test(text)) return checkHash(host, text, options);
    const id = text.length < 300 && ROUND_ADDRESS.exec(text)?.[1];
    if (!id && OTHER_ADDRESS.test(text)) {
      throw unreadable(
        phrase(
          "This address is cut short, or is not a round’s. A round’s address ends in /rounds/ and 32 letters and digits.",
        ),
      );
    }
    if (!id) return checkText(host, area.value, options);
    if (!host.site)
      throw unreadable(
        phrase("This file cannot open an address. Download the round’s receipt, and paste that."),
      );
    return checkText(host, await host.site.receipt(id), options);
  },

  typed(_host, form) {
    const receipt = { ...filledIn(form), format: 1 };
    receipt.round = wholeNumber(receipt.round);
    const game = readGame(receipt);
    const steps = game.outcome(asInput(() => readDraws(receipt)));
    const tests = Object.entries({ head: checkHead, anchor: checkAnchor }).filter(
      ([key]) => key in receipt,
    );
    return {
      kind: "typed",
      receipt,
      game,
      steps,
      checks: tests.map(([key, test]) => attempt(key, () => test(receipt))),
    };
  },

  chain(host, form) {
    const inputs = filledIn(form);
    return host.work({
      task: "search",
      inputs: { ...inputs, steps: wholeNumber(inputs.steps) ?? 1000 },
    });
  },

  operator: (host, form) => checkText(host, JSON.stringify(readClaim(form))),

  pair(host, form) {
    const { scheme, first = "0", last, count, ...seeds } = filledIn(form);
    const numbers = {
      first: wholeNumber(first),
      last: wholeNumber(last),
      count: wholeNumber(count),
    };
    return host.work({ task: "pair", scheme, given: { client_seed: "", ...seeds, ...numbers } });
  },
};
