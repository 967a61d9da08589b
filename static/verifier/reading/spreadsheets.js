// Receipts from the CSV export, also after a spreadsheet has saved it again in its own way.

import { excerpt, phrase } from "../../site/text.js";
import { parse } from "../../vendor/papaparse.js";
import { unreadable } from "../verdicts.js";
import { splitAmount } from "./amounts.js";
import { Damaged, DoubtfulText } from "./fields.js";
import { MAX_RECEIPTS } from "./limits.js";

const SEPARATORS = ",;\t|";
const HEADER_WITHIN_LINES = 20;
const LONGEST_HEADER = 2000;
const TRUE_WORDS = ["true", "1", "verdadero", "wahr", "vrai"];
const FALSE_WORDS = ["false", "0", "falso", "falsch", "faux"];

function changed(cell, key) {
  const values = { key, value: excerpt(cell) };
  return new Damaged(
    phrase("“%(key)s” is “%(value)s”, which is ambiguous or was changed by a spreadsheet.", values),
  );
}

function readAmount(cell, key) {
  const parts = splitAmount(cell.replace(/[\u00a0\u202f]/g, " "));
  return parts ? `${parts.whole || 0}.${parts.decimals || 0}` : changed(cell, key);
}

function readCount(cell, key) {
  const amount = readAmount(cell, key);
  return typeof amount === "string" ? amount.replace(/\.0+$/, "") : amount;
}

function readStructure(cell, key) {
  try {
    return JSON.parse(cell);
  } catch {
    return new Damaged(phrase("The cell “%(key)s” was cut short or is no longer JSON.", { key }));
  }
}

function readSalt(cell) {
  if (!cell.trimStart().startsWith("s:")) {
    return new Damaged(
      phrase("The salt has lost its “s:” prefix, so it may have been changed too."),
    );
  }
  const salt = cell.trimStart().slice(2);
  // Some spreadsheets split accents from their letters.
  const isMarked = /[?\ufffd]|[ÂÃâð][^ -~]| $/.test(salt) || salt !== salt.normalize("NFC");
  return isMarked ? new DoubtfulText(salt) : salt;
}

const READERS = {
  stake: readAmount,
  multiplier: readAmount,
  payout: readAmount,
  format: readCount,
  round: readCount,
  // Where the comma is the decimal mark, a spreadsheet reads 0.985 as 985.
  rtp: (cell, key) => (/^[0-9]{3,5}$/.test(cell) ? changed(cell, key) : cell.replaceAll(",", ".")),
  void: (cell) =>
    TRUE_WORDS.includes(cell.toLowerCase()) ||
    (FALSE_WORDS.includes(cell.toLowerCase()) ? false : cell),
};

function readCell(untrimmed, key) {
  if (key === "salt") return readSalt(untrimmed);
  const cell = untrimmed.trim();
  if (Object.hasOwn(READERS, key)) return READERS[key](cell, key);
  return '[{"'.includes(cell[0]) ? readStructure(cell, key) : cell;
}

/** The rows that hold anything. One past the limit is enough to have the file refused. */
function splitRows(text, separator) {
  // Papa Parse takes one kind of line end, and no spaces before a quoted cell.
  const quotedCell = new RegExp(`(?<![^${separator}\n]) *("[^"]*(?:""[^"]*)*")`, "g");
  const rows = [];
  parse(text.replace(/\r\n?/g, "\n").replace(quotedCell, "$1"), {
    delimiter: separator,
    newline: "\n",
    fastMode: false,
    step({ data: row }, parser) {
      if (row.some((cell) => cell.trim())) rows.push(row);
      if (rows.length > MAX_RECEIPTS) parser.abort();
    },
  });
  return rows;
}

/** The columns, and the separator that gives them. Titles may stand above the header. */
function findHeader(text) {
  const line = /[^\r\n]*(?:\r\n?|\n|$)/y;
  for (let count = 0; count < HEADER_WITHIN_LINES; count++) {
    const header = line.exec(text)[0].slice(0, LONGEST_HEADER);
    for (const separator of SEPARATORS) {
      const [cells = []] = splitRows(header, separator);
      const columns = cells.map((cell) => cell.replace(/^[ \t']+|[ \t']+$/g, "").toLowerCase());
      if (columns.includes("game") && columns.includes("link")) {
        return { columns, separator, start: line.lastIndex };
      }
    }
  }
  throw unreadable(
    phrase("This is neither JSON nor a CSV history with “game” and “link” columns."),
  );
}

export function readRows(text, allowance) {
  const { columns, separator, start } = findHeader(text);
  allowance.spendPunctuation(text, `${separator}\r\n`);
  const rows = splitRows(text.slice(start), separator);
  // Where the file stops in the middle of a cell, what is left of that cell means nothing.
  if (rows.at(-1)?.length < columns.length && !"\r\n".includes(text.at(-1))) rows.at(-1).pop();
  const filled = (row) =>
    columns.flatMap((key, index) => (row[index]?.trim() ? [[key, readCell(row[index], key)]] : []));
  return rows.map((row) => Object.fromEntries(filled(row)));
}
