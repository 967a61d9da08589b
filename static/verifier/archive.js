// This browser's own copy of the rounds it played: { head, savedAt, receipt, record }.

import { isPractice, load, save } from "../site/storage.js";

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
  return database;
}

/** Run `work` on the stored rounds, or `otherwise` where they cannot be reached. */
async function withRounds(mode, work, otherwise) {
  if (isPractice) return otherwise();
  try {
    opening ??= open();
    return await work((await opening).transaction(STORE, mode).objectStore(STORE));
  } catch {
    opening = null;
    return otherwise();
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

/** Only once, and when there is something to lose, because Firefox asks the visitor. */
function askToPersist() {
  if (isPractice || load("asked-to-persist")) return;
  save("asked-to-persist", true);
  navigator.storage?.persist?.();
}

export async function keepWitnessed(entry) {
  askToPersist();
  const keep = async (rounds) => {
    rounds.put(entry);
    fallback.delete(entry.head);
    const count = await result(rounds.count());
    if (count <= KEPT) return;
    for (const head of await result(rounds.index("savedAt").getAllKeys(null, count - KEPT))) {
      rounds.delete(head);
    }
  };
  await withRounds("readwrite", keep, () => fallback.set(entry.head, entry));
}

/** Forget the entries that pass a test, or all of them. */
export async function forgetWitnessed(isUnwanted = () => true) {
  const heads = (await allWitnessed()).filter(isUnwanted).map(({ head }) => head);
  for (const head of heads) fallback.delete(head);
  const forget = (rounds) => Promise.all(heads.map((head) => result(rounds.delete(head))));
  await withRounds("readwrite", forget, () => {});
}
