// A player who changes wallet leaves their chains on purpose, so the panel must not report it.

import { on } from "../site/dom.js";
import { keysFrom, remove } from "../site/storage.js";
import { forgetWitnessed } from "../verifier/archive.js";

on("submit", "#recover", () => keysFrom("record:").forEach(remove));

on("submit", "#delete", async (form, event) => {
  event.preventDefault();
  keysFrom("").forEach(remove);
  await forgetWitnessed().finally(() => form.submit());
});
