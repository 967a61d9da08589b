// Finds the receipts in a file, however it was saved: JSON, JSON Lines or CSV.

import { phrase } from "../../site/text.js";
import { analyse } from "../../vendor/chardet.js";
import { unreadable } from "../verdicts.js";
import { Damaged, DoubtfulText, isObject, LegacyText } from "./fields.js";
import { Allowance, MAX_RECEIPTS } from "./limits.js";
import { readRows } from "./spreadsheets.js";

const UNICODE = ["UTF-8", "UTF-16LE", "UTF-16BE"];
const WINDOWS_1252 = "windows-1252";
const SAMPLE_BYTES = 65_536;

/** chardet is slow, and ASCII tells it nothing, so it is given what follows the ASCII. */
function encodingOf(bytes) {
  const start = bytes.findIndex((byte) => byte > 127);
  if (start < 0) return UNICODE[0];
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  return analyse(sample).find(({ name }) => UNICODE.includes(name))?.name ?? WINDOWS_1252;
}

/** Why a file, or with no `firstLine` one line of it, is not JSON. Safari gives no position. */
function faultIn(text, { message }, firstLine) {
  const [, line, column] = /line (\d+) column (\d+)/.exec(message)?.map(Number) ?? [];
  const isAtTheEnd = /position (\d+)/.exec(message)?.[1] >= text.length;
  if (isAtTheEnd || /end of|EOF|unterminated/i.test(message)) {
    return phrase("This is not valid JSON. It may have been cut short.");
  }
  if (!line) return phrase("This is not valid JSON.");
  if (!firstLine) return phrase("This line is not valid JSON near column %(column)s.", { column });
  return phrase("This is not valid JSON near line %(line)s, column %(column)s.", {
    line: firstLine + line - 1,
    column,
  });
}

function readLine(line) {
  const json = line.replace(/,$/, "");
  try {
    return JSON.parse(json);
  } catch (error) {
    return new Damaged(faultIn(json, error));
  }
}

/** `fault` is why the whole is not JSON, in case its lines are not receipts either. */
function readLines(text, fault) {
  const values = [];
  for (const [untrimmed] of text.matchAll(/\S[^\r\n]*/g)) {
    const line = untrimmed.trimEnd();
    if (!"[]".includes(line)) values.push(readLine(line));
    // One past the limit is enough to have the file refused.
    if (values.length > MAX_RECEIPTS) break;
  }
  if (!values.some((value) => isObject(value) && ("format" in value || "scheme" in value))) {
    throw unreadable(fault);
  }
  // An export has a receipt on each line, so one that lost its end still gives those before.
  const isCut = /^\[\s/.test(text) && !text.endsWith("]") && !(values.at(-1) instanceof Damaged);
  return isCut
    ? [...values, new Damaged(phrase("The list has no end: the file was cut short."))]
    : values;
}

function readJson(text, firstLine) {
  const parse = (json) => [JSON.parse(json)].flat();
  try {
    return parse(text);
  } catch (error) {
    try {
      // Receipts pasted one after another, each on as many lines as it likes.
      return parse(`[${text.replace(/\}[ \t\r\n]{0,20}[\r\n]\{/g, "},{")}]`);
    } catch {
      return readLines(text, faultIn(text, error, firstLine));
    }
  }
}

function readValues(whole, allowance) {
  const text = whole.trimStart();
  if (!/^[[{]/.test(text)) return text ? readRows(text, allowance) : [];
  allowance.spendPunctuation(text);
  return readJson(text.trimEnd(), whole.slice(0, -text.length).split("\n").length);
}

function doubtSalt(value, encoding) {
  const isDoubted = value?.salt instanceof DoubtfulText;
  if (!isDoubted && typeof value?.salt !== "string") return;
  const salt = String(value.salt);
  // Any bytes at all pass for Windows-1252, so a letter beyond ASCII is only a guess.
  const isGuessed = encoding === WINDOWS_1252 && (isDoubted || /\P{ASCII}/u.test(salt));
  if (isGuessed) value.salt = new LegacyText(salt);
}

/** A list of { source, position, value }. */
export function readDocument(bytes, source = "", allowance = new Allowance()) {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) {
    throw unreadable(phrase("This is not text, or is UTF-16 with no byte-order mark."));
  }
  // Windows-1252 leaves these five bytes unused, and a browser reads them as control characters.
  if (encoding === WINDOWS_1252 && /[\x81\x8d\x8f\x90\x9d]/.test(text)) {
    throw unreadable(
      phrase("This is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8."),
    );
  }
  const values = readValues(text, allowance);
  if (!values.length) throw unreadable(phrase("There is nothing here to check."));
  allowance.spendReceipts(values.length);
  for (const value of values) doubtSalt(value, encoding);
  return values.map((value, index) => ({ source, position: index + 1, value }));
}
