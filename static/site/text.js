// Words and numbers in the visitor's language. A phrase is plain data until a page shows it, so
// it can come from a worker or be kept in storage.

const QUOTE_LENGTH = 40;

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
  const separator = (name, fallback) => globalThis.django?.formats[name] ?? fallback;
  const [whole, decimals] = String(plain).replace("-", "−").split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, separator("THOUSAND_SEPARATOR", ","));
  return decimals ? grouped + separator("DECIMAL_SEPARATOR", ".") + decimals : grouped;
}

export function excerpt(value) {
  const text = String(value);
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}
