// This browser's own copy of the rounds it played: { head, savedAt, receipt, record }.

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
  return result(request);
}

async function store(mode) {
  opening ??= open().catch(() => null);
  return (await opening)?.transaction(STORE, mode).objectStore(STORE);
}

export async function findWitnessed(head) {
  const rounds = await store("readonly");
  return rounds ? result(rounds.get(head)) : fallback.get(head);
}

/** Oldest first. */
export async function allWitnessed() {
  const rounds = await store("readonly");
  return rounds ? result(rounds.index("savedAt").getAll()) : [...fallback.values()];
}

export async function keepWitnessed(entry) {
  const rounds = await store("readwrite");
  if (!rounds) return void fallback.set(entry.head, entry);
  rounds.put(entry);
  const surplus = (await result(rounds.count())) - KEPT;
  const oldest = surplus > 0 ? await result(rounds.index("savedAt").getAllKeys(null, surplus)) : [];
  for (const head of oldest) rounds.delete(head);
}

export async function forgetWitnessed() {
  const rounds = await store("readwrite");
  if (rounds) await result(rounds.clear());
}
