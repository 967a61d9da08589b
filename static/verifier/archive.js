// This browser's own copy of the rounds it played: { head, savedAt, receipt, record }.

import { isPractice, load, save } from "../site/storage.js";
import { merged } from "./own-records.js";
import { upgradedRounds } from "./upgrade.js";

const KEPT = 2000;
const STORE = "rounds";
// Used where the browser refuses IndexedDB, and then only for the life of the page.
const fallback = new Map();
let opening;

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("glasshouse", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE, { keyPath: "head" }).createIndex("savedAt", "savedAt");
  };
  const database = await result(request);
  // The browser closes it when the site's storage is cleared.
  database.onclose = () => {
    opening = null;
  };
  if (!load("upgraded:rounds")) await upgrade(database.transaction(STORE, "readwrite"));
  return database;
}

/** Not a new version of the database, which a tab from the last release would block. */
async function upgrade(transaction) {
  const rounds = transaction.objectStore(STORE);
  for (const entry of upgradedRounds(await result(rounds.index("savedAt").getAll()))) {
    rounds.put(entry);
  }
  await committed(transaction);
  save("upgraded:rounds", true);
}

function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It is already committing, and will finish by itself.
  }
}

/**
 * Run `work` on the stored rounds until it is committed, or `otherwise` if they are out of reach.
 *
 * Safari keeps a page that was left, and its unfinished transaction would block every later page.
 * So that is given up, and begun again if the player comes back.
 */
async function withRounds(mode, work, otherwise) {
  if (isPractice) return otherwise();
  let transaction = null;
  let comingBack = null;
  const leave = () => {
    comingBack = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    abort(transaction);
  };
  addEventListener("pagehide", leave);
  try {
    opening ??= open();
    transaction = (await opening).transaction(STORE, mode);
    return (await Promise.all([work(transaction.objectStore(STORE)), committed(transaction)]))[0];
  } catch {
    opening = null;
    return comingBack?.then(() => withRounds(mode, work, otherwise)) ?? otherwise();
  } finally {
    removeEventListener("pagehide", leave);
  }
}

export async function findWitnessed(head) {
  const find = (rounds) => result(rounds.get(head));
  return fallback.get(head) ?? withRounds("readonly", find, () => undefined);
}

/** Oldest first. */
export async function allWitnessed() {
  const list = (rounds) => result(rounds.index("savedAt").getAll());
  return [...(await withRounds("readonly", list, () => [])), ...fallback.values()];
}

/** For each wallet's mark, how many entries it has, and the days of the first and the last. */
export function byWallet(entries) {
  const day = ({ savedAt }) =>
    new Date(savedAt).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  return [...new Set(entries.map(({ record }) => record.wallet))].map((wallet) => {
    const own = entries.filter(({ record }) => record.wallet === wallet);
    return { wallet, count: own.length, first: day(own[0]), last: day(own.at(-1)) };
  });
}

/** Only once, and when there is something to lose, because Firefox asks the visitor. */
function askToPersist() {
  if (isPractice || load("asked-to-persist")) return;
  save("asked-to-persist", true);
  navigator.storage?.persist?.();
}

/** A round that is already kept, perhaps by another tab, keeps its receipt and gains the record. */
export async function keepWitnessed(entry) {
  askToPersist();
  const joined = (earlier) =>
    earlier ? { ...earlier, record: merged(earlier.record, entry.record) } : entry;
  const keep = async (rounds) => {
    rounds.put(joined((await result(rounds.get(entry.head))) ?? fallback.get(entry.head)));
    fallback.delete(entry.head);
    const count = await result(rounds.count());
    if (count <= KEPT) return;
    for (const head of await result(rounds.index("savedAt").getAllKeys(null, count - KEPT))) {
      rounds.delete(head);
    }
  };
  await withRounds("readwrite", keep, () =>
    fallback.set(entry.head, joined(fallback.get(entry.head))),
  );
}

export async function forgetWitnessed(entries) {
  const heads = entries.map(({ head }) => head);
  for (const head of heads) fallback.delete(head);
  const forget = (rounds) => Promise.all(heads.map((head) => result(rounds.delete(head))));
  await withRounds("readwrite", forget, () => {});
}
