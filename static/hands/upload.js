// Refuses too large an upload before any of it is sent.

import { on } from "../site/dom.js";
import { gettext } from "../site/text.js";

const MAX_MEGABYTES = 20;
const MAX_FILES = 500;

function refusal(files) {
  if (files.length > MAX_FILES) {
    return gettext("The limit is %(most)s files at a time. Put them in one zip.", {
      most: MAX_FILES,
    });
  }
  const size = files.reduce((total, file) => total + file.size, 0);
  if (size <= MAX_MEGABYTES * 1024 * 1024) return "";
  return gettext("The file is over the limit of %(limit)s MB.", { limit: MAX_MEGABYTES });
}

on("change", "#files", (input) => {
  input.setCustomValidity(refusal([...input.files]));
  input.reportValidity();
});
