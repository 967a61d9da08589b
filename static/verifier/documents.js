// Finds the receipts in a file, however it was saved: JSON, JSON Lines or CSV.

import { phrase } from "../site/text.js";
import { Damaged, isObject } from "./fields.js";
import { readRows } from "./spreadsheets.js";
import { unreadable } from "./verdicts.js";

const MAX_BYTES = 100 * 1024 * 1024;
const MAX_ENTRIES = 500_000;

export function checkSize(bytes) {
  if (bytes > MAX_BYTES)
    throw unreadable(phrase("The file is over the limit of %(limit)s MB.", { limit: 100 }));
}

export function decode(bytes) {
  const [first, second] = bytes;
  // Without a BOM, UTF-16 gives itself away by the zero half of its first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    // As a stream, so that a file cut in the middle of a character is still UTF-8.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder("windows-1252").decode(bytes).replace(/^ï»¿/, "");
  }
}

function checkCount(count) {
  if (count > MAX_ENTRIES)
    throw unreadable(phrase("A file can hold up to 500,000 receipts, and this one has more."));
}

function readLine(line) {
  try {
    return JSON.parse(line.replace(/,$/, ""));
  } catch {
    return new Damaged(phrase("This line is not valid JSON. It may have been cut short."));
  }
}

function readLines(text) {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => !"[]".includes(line));
  checkCount(lines.length);
  const values = lines.map(readLine);
  if (!values.some((value) => isObject(value) && ("format" in value || "scheme" in value))) {
    throw unreadable(phrase("This is not valid JSON. It may have been cut short."));
  }
  // An export has a receipt on each line, so one that lost its end still gives those before.
  const isCut = /^\[\s/.test(text) && !text.endsWith("]") && !(values.at(-1) instanceof Damaged);
  return isCut
    ? [...values, new Damaged(phrase("The list has no end: the file was cut short."))]
    : values;
}

function readJson(text) {
  // The second reading is of receipts pasted one after another, each on as many lines as it likes.
  for (const reading of [
    () => text,
    () => `[${text.replace(/\}[ \t\r\n]{0,20}[\r\n]\{/g, "},{")}]`,
  ]) {
    try {
      return [JSON.parse(reading())].flat();
    } catch {
      continue;
    }
  }
  return readLines(text);
}

/** A list of { source, position, value }. */
export function readEntries(text, source = "") {
  const start = text.replace(/^[\ufeff \t\r\n]+/, "");
  const values = /^[[{]/.test(start) ? readJson(start.trimEnd()) : start ? readRows(start) : [];
  if (!values.length) throw unreadable(phrase("There is nothing here to check."));
  checkCount(values.length);
  return values.map((value, index) => ({ source, position: index + 1, value }));
}
