// Brings what earlier releases stored in this browser up to date, once.
//
// The first release's records name no wallet. Early releases also read the board's text, where a
// translation or an extension could be taken for a lie, and so left marks that prove nothing.

import { keysFrom, load, remove, save } from "../site/storage.js";

// What those releases found in the house's data begins like this, and stands.
const FOUND_IN_DATA =
  /^(\{"stake"|[0-9a-f]{32}|(step|table|hand_number|players|hero|stacks|bounties|payouts|blinds|ante) |(higher|lower|same|skip|cashout|fold|call|shove)(,|$))/;
const WELL_FORMED = { card: /^[2-9TJQKA][cdhs]$/, ball: /^\d+$/, payout: /^\d+\.\d\d$/ };

const isMisreading = ({ shown, reason }) => !reason && !FOUND_IN_DATA.test(shown);
const oldestWallet = () =>
  load("wallet") || document.querySelector("[data-wallet]")?.dataset.wallet || "earlier";

function upToDate({ misled, ...record }, wallet) {
  const shown = Object.entries(record.shown).map(([key, values]) => [
    key,
    values.filter((value) => WELL_FORMED[key.split(" ")[0]]?.test(value) ?? true),
  ]);
  const kept = misled && !isMisreading(misled) && { misled };
  return { wallet, ...record, ...kept, shown: Object.fromEntries(shown) };
}

function isMistaken({ message }) {
  const { template, values } = message?.values?.reason ?? {};
  return Boolean(template?.startsWith("The board showed %(shown)s")) && isMisreading(values);
}

/** `entries` are the archive's, oldest first. Those with no wallet go with the first that has one. */
export function upgradedRounds(entries) {
  const wallet = entries.find(({ record }) => record.wallet)?.record.wallet ?? oldestWallet();
  return entries.map((entry) => ({ ...entry, record: upToDate(entry.record, wallet) }));
}

if (!load("upgraded:records")) {
  for (const key of keysFrom("record:")) save(key, upToDate(load(key), oldestWallet()));
  for (const key of keysFrom("notice:")) if (isMistaken(load(key))) remove(key);
  save("upgraded:records", true);
}
