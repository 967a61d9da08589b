// Evidence is forgotten only when the player has asked and the server has then done it. Asking
// alone would lose it to a failed request, and the server's word alone would let a house wipe it.

import { announce, on } from "../site/dom.js";
import { keysFrom, load, remove } from "../site/storage.js";
import { askToForget, forgetWallet } from "./forget.js";

const ASKED = "glasshouse:asked";
const shownMark = document.getElementById("wallet").dataset.mark;

/** Kept for this tab alone, so that another tab cannot use it up while the reply is on its way. */
function noteRequest(form) {
  try {
    sessionStorage.setItem(ASKED, JSON.stringify({ action: form.id, mark: shownMark }));
  } catch {
    // A browser that refuses storage holds no evidence to forget.
  }
}

function takeRequest() {
  try {
    const asked = JSON.parse(sessionStorage.getItem(ASKED));
    sessionStorage.removeItem(ASKED);
    return asked;
  } catch {
    return null;
  }
}

/** A player who changes wallet does so on purpose, so the panel must not report it. */
function leaveWallet() {
  ["wallet", ...["kept-salt:", "notice:every-game:wallet:"].flatMap(keysFrom)].forEach(remove);
}

async function forgetAndSaySo(wallet) {
  await forgetWallet(wallet);
  const news = document.getElementById("forgotten");
  news.hidden = false;
  announce(news.textContent);
}

/** A browser that was signed out and comes back to its own wallet goes on following its chains. */
function isSameWallet(markBefore) {
  const known = [markBefore, load("wallet")].filter(Boolean);
  return known.length > 0 && known.every((mark) => mark === shownMark);
}

on("submit", "#recover, #delete", noteRequest);
on("click", "#forget", async () => {
  const wallet = load("wallet");
  if (await askToForget(wallet)) await forgetAndSaySo(wallet);
});

const asked = takeRequest();
if (asked?.action === "recover" && document.querySelector(".is-recovered")) {
  if (!isSameWallet(asked.mark)) leaveWallet();
} else if (asked?.action === "delete" && document.querySelector(".is-deleted")) {
  forgetAndSaySo(asked.mark);
}
