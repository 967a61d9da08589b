// Words and numbers in the visitor's language. A phrase is plain data until a page shows it, so
// it can come from a worker or be kept in storage.

const QUOTE_LENGTH = 40;
// Intl would write Spanish thousands as 1234 and 12.345 where the server writes 1 234 and 12 345,
// so it only places the groups, and the separators are Django's.
const THOUSANDS = new Intl.NumberFormat("en-US");

export function phrase(template, values = {}) {
  return { template, values };
}

export function say({ template, values }) {
  const translated = globalThis.django?.gettext(template) ?? template;
  return translated.replace(/%\((\w+)\)s|%%/g, (_, name) => {
    const value = name ? values[name] : "%";
    return value?.template ? say(value) : value;
  });
}

export function gettext(template, values = {}) {
  return say({ template, values });
}

/** A plain decimal such as "1234.50", with the separators of the page's language. */
export function localNumber(plain) {
  const { THOUSAND_SEPARATOR = ",", DECIMAL_SEPARATOR = "." } = globalThis.django?.formats ?? {};
  const marks = { ",": THOUSAND_SEPARATOR, ".": DECIMAL_SEPARATOR, "-": "−" };
  return String(plain)
    .replace(/\d+/, (whole) => THOUSANDS.format(BigInt(whole)))
    .replace(/[,.-]/g, (mark) => marks[mark]);
}

export function excerpt(value, length = QUOTE_LENGTH) {
  const text = String(value);
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
