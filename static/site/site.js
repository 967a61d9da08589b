// What every page needs: copy buttons, a banner for requests that fail, and a reload after an upgrade.

import { announce, element, on } from "./dom.js";
import { reload } from "./reloading.js";
import { gettext } from "./text.js";

// The status with which the server turns away a page from another release.
export const OUTDATED = 412;

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A plain http address has no clipboard API.
  const focused = document.activeElement;
  const field = document.body.appendChild(element("textarea", { class: "visually-hidden" }, text));
  field.select();
  document.execCommand("copy");
  field.remove();
  focused.focus();
}

on("click", "[data-copy]", async (button) => {
  try {
    await copy(button.dataset.copy);
  } catch {
    return showBanner(gettext("This browser would not copy. Select the text and copy it by hand."));
  }
  announce(gettext("Copied."));
  button.classList.add("is-copied");
  setTimeout(() => button.classList.remove("is-copied"), 900);
});

function showBanner(text) {
  document.getElementById("banner").textContent = text;
}

function showLostRequest() {
  showBanner(
    gettext("No answer from the server. Try again: the same action is never played twice."),
  );
}

/** Once for each version, so that two servers of different releases cannot keep a page reloading. */
function reloadFor(version) {
  if (history.state?.reloadedFor !== version) reload({ reloadedFor: version, isUntold: true });
}

if (history.state?.isUntold) {
  history.replaceState({ ...history.state, isUntold: false }, "");
  showBanner(gettext("Glasshouse has been updated, so this page was reloaded. Nothing was played."));
}

// If the catalogue was lost on its way, the scripts would go on speaking English.
if (!globalThis.django) {
  document.head.append(element("script", { src: document.getElementById("translations").src }));
}

on("submit", "form", () => showBanner(""));
document.addEventListener("htmx:sendError", showLostRequest);
document.addEventListener("htmx:timeout", showLostRequest);
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  if (xhr.status === OUTDATED) reloadFor(xhr.getResponseHeader("Page-Version"));
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const reason = page.querySelector("[data-reason]")?.textContent;
  showBanner(
    reason ?? gettext("The server answered with error %(status)s.", { status: xhr.status }),
  );
});
on("click", "#banner", () => showBanner(""));
