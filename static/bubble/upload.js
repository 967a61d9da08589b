// Refuses too large an upload before any of it is sent.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";

const MAX_BYTES = 20 * 1024 * 1024;

on("change", "#files", (input) => {
  const size = [...input.files].reduce((total, file) => total + file.size, 0);
  input.setCustomValidity(
    size > MAX_BYTES ? gettext("The file is over the limit of %(limit)s MB.", { limit: 20 }) : "",
  );
  input.reportValidity();
});
