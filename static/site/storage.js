// Small values that every tab shares. Where the browser refuses storage, they last for the page.

const PREFIX = "glasshouse:";
const fallback = new Map();

export function load(key) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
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
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}
