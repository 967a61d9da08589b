// Whole numbers as people type them. The server's WholeNumberField reads them by the same rules.

const MAX_WHOLE_NUMBER_LENGTH = 20;
// Plain digits or groups of three, then at most two zero decimals: three would read as a group.
const WHOLE_NUMBER = /^([-+]?(?:\d+|[1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*))(?:[.,]0{1,2})?$/;

/** "2.000", "2,000" and "2 000" are all 2000. Null for anything that would need a guess. */
export function parseWholeNumber(typed) {
  const text = typed.trim().replace(/\s+/g, " ");
  const match = text.length <= MAX_WHOLE_NUMBER_LENGTH && WHOLE_NUMBER.exec(text);
  const number = match ? Number(match[1].replace(/[^-\d]/g, "")) : null;
  return Number.isSafeInteger(number) ? number : null;
}
