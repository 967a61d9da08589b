// A player who changes wallet leaves their chains on purpose, so the panel must not report it.

import { on } from "../site/dom.js";
import { keysFrom, load, remove, save } from "../site/storage.js";
import { forgetWitnessed } from "../verifier/archive.js";

// It takes both the player's asking and the server's answer, so that a mistyped code forgets nothing.
on("submit", "#recover", () => save("recovering", true));
if (load("recovering") && document.querySelector(".is-new-wallet")) {
  keysFrom("record:").forEach(remove);
}
remove("recovering");

on("submit", "#delete", async (form, event) => {
  event.preventDefault();
  keysFrom("").forEach(remove);
  await forgetWitnessed().finally(() => form.submit());
});
