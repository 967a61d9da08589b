// A server with no room for more heavy work answers 429, so it is the page that waits and asks again.

import { element } from "./dom.js";
import { gettext } from "./text.js";

const BUSY = 429;

const waiting = new Set();
const notice = element("p", { id: "waiting", class: "banner is-info", role: "status" });
document.body.append(notice);

function setWaiting(request, isWaiting) {
  waiting[isWaiting ? "add" : "delete"](request);
  const text = waiting.size ? gettext("The server is busy. Waiting your turn…") : "";
  if (notice.textContent !== text) notice.textContent = text;
}

/** With up to a second more, so that those who were turned away together do not return together. */
const delayFor = (retryAfter) => (Math.max(Number(retryAfter) || 0, 1) + Math.random()) * 1000;

/** Like `fetch`, for a GET. The time allowed is for each try. */
export async function fetchInTurn(address, milliseconds) {
  try {
    for (;;) {
      const reply = await fetch(address, { signal: AbortSignal.timeout(milliseconds) });
      if (reply.status !== BUSY) return reply;
      setWaiting(address, true);
      await new Promise((wake) => setTimeout(wake, delayFor(reply.headers.get("Retry-After"))));
    }
  } finally {
    setWaiting(address, false);
  }
}

function sendAgain({ xhr, pathInfo, requestConfig: { verb, headers, formData } }) {
  xhr.open(verb.toUpperCase(), pathInfo.finalRequestPath);
  for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
  // htmx names a content type for every form except one that carries files.
  xhr.send(headers["Content-Type"] ? new URLSearchParams(formData) : formData);
}

// The very same request is sent again, and htmx hears only its last answer. So to htmx and to the
// panel this is one slow request: `hx-sync` still holds, and a bet is written down only once.
document.addEventListener("htmx:beforeSend", ({ target: asker, detail }) => {
  const { xhr } = detail;
  const deliver = xhr.onload;
  const isTurnedAway = () => xhr.status === BUSY;
  let timer = null;

  // Between tries there is nothing for htmx to abort, so it has to be told that it succeeded.
  function drop() {
    clearTimeout(timer);
    setWaiting(xhr, false);
    xhr.onabort();
  }

  function tryAgain() {
    asker.removeEventListener("htmx:abort", drop);
    if (asker.isConnected) sendAgain(detail);
    else drop();
  }

  xhr.onload = () => {
    if (!isTurnedAway()) return deliver();
    timer = setTimeout(tryAgain, delayFor(xhr.getResponseHeader("Retry-After")));
    asker.addEventListener("htmx:abort", drop, { once: true });
  };
  xhr.addEventListener("loadend", () => setWaiting(xhr, isTurnedAway()));
});

// A whole page that was turned away. Reloading it sends any form again, with its files.
const retryAfter = document.querySelector("meta[name=retry-after]")?.content;
if (retryAfter) setTimeout(() => location.reload(), delayFor(retryAfter));
