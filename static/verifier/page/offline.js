// The verify page as a file: its translations and its worker come from the file itself.

import { startPage } from "./page.js";

const { catalog, formats } = JSON.parse(document.getElementById("catalog").textContent);
globalThis.django = { formats, gettext: (text) => catalog[text] ?? text };

const source = new Blob([document.getElementById("worker-source").textContent], {
  type: "text/javascript",
});
const address = URL.createObjectURL(source);
startPage(() => new Worker(address));
