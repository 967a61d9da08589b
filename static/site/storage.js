// Small values that every tab shares. Where the browser refuses storage, they last for the page.

const PREFIX = "glasshouse:";
const fallback = new Map();
// A practice table must leave no trace among the records of real play.
export const isPractice = document.getElementById("table")?.hasAttribute("data-practice") ?? false;

function browserStorage() {
  if (isPractice) throw new Error("A practice table stores nothing.");
  return localStorage;
}

export function load(key) {
  try {
    return JSON.parse(fallback.get(key) ?? browserStorage().getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function save(key, value) {
  try {
    browserStorage().setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

function storedKeys() {
  try {
    const ours = Object.keys(browserStorage()).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function keysFrom(start) {
  return [...new Set([...storedKeys(), ...fallback.keys()])].filter((key) => key.startsWith(start));
}

export function remove(key) {
  fallback.delete(key);
  if (storedKeys().includes(key)) browserStorage().removeItem(PREFIX + key);
}
