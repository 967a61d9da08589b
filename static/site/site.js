// What every page needs: copy buttons, and a banner for requests that fail.

import { announce, element, on } from "./dom.js";
import { gettext } from "./text.js";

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

on("submit", "form", () => showBanner(""));
document.addEventListener("htmx:sendError", showLostRequest);
document.addEventListener("htmx:timeout", showLostRequest);
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const reason = page.querySelector("[data-reason]")?.textContent;
  showBanner(
    reason ?? gettext("The server answered with error %(status)s.", { status: xhr.status }),
  );
});
on("click", "#banner", () => showBanner(""));
