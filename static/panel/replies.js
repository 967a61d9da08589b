// The only way that the server's markup gets onto a board. htmx would obey a reply's headers and
// swap whatever it names, so its own handling is cancelled, and it is given cleaned parts instead.

import { DOMPurify } from "../vendor/dompurify.js";

const words = (text) => text.trim().split(/\s+/);
const TAGS = words(`
  a button circle data dd details div dl dt figcaption figure g h2 h3 header i li line ol p path
  polygon rect section span strong summary svg table tbody td text th thead tr ul use`);
const FIELD_TAGS = words("fieldset input label legend");
const ATTRIBUTES = words(`
  checked class cx cy d disabled dy for form height href hx-swap-oob id inputmode name points popovertarget
  preserveAspectRatio r role rx scope tabindex text-anchor title type value viewBox width
  x x1 x2 y y1 y2`);
// With these a reply could dress as the panel, or work its controls.
const RESERVED_DATA = /^data-(hx-|verdict|dismiss|forget|setting|place$)/;
const RESERVED_CLASS = /^(verdict|status|notice|panel|banner|balance|site-)/;
const HANDLED_STATUSES = [200, 409, 422];

// DOMPurify drops a name or an id that could shadow one of the document's own. These two cannot.
DOMPurify.addHook("uponSanitizeAttribute", (_element, attribute) => {
  const written = `${attribute.attrName}=${attribute.attrValue}`;
  attribute.forceKeepAttr = ["name=head", "id=clear"].includes(written);
});

function optionsFor(tags) {
  return { ALLOWED_TAGS: tags, ALLOWED_ATTR: ATTRIBUTES, ALLOWED_URI_REGEXP: /^(?!\w+:|[/\\]{2})/ };
}

const isOnTheBoard = ({ id }) => document.getElementById(id)?.closest("#board");

/** Only the board's controls are checked, so no other part may have any. */
function isOutOfPlace(element, part) {
  if (part.id === "place") return !element.matches("#place > :is(input[type=hidden], a)");
  if (element.type === "hidden") return true;
  return !isOnTheBoard(part) && element.matches("input, button:not([type=button])");
}

function disarm(element, part, ids) {
  for (const name of element.getAttributeNames()) {
    if (name === "hx-swap-oob" || RESERVED_DATA.test(name)) element.removeAttribute(name);
  }
  const isReserved = (name) => RESERVED_CLASS.test(name) && name !== element.id;
  for (const name of [...element.classList].filter(isReserved)) element.classList.remove(name);
  // A label passes a press on, and must not pass it to a button.
  if (element.control?.matches("button")) element.htmlFor = "";
  if ("mark" in element.dataset) element.dataset.mark = "";
  if (element !== part && isOutOfPlace(element, part)) return element.remove();
  if (!isOnTheBoard(part)) delete element.dataset.key;
  if (element !== part && ids.has(element.id)) element.removeAttribute("id");
  if (element.id) ids.add(element.id);
}

/** `replaced` are the elements that the parts take the place of. Every other id is taken. */
function disarmParts(parts, replaced) {
  const kept = [...document.querySelectorAll("[id]")].filter(
    (element) => !replaced.some((old) => old.contains(element)),
  );
  const ids = new Set([...kept, ...parts].map(({ id }) => id));
  for (const part of parts) {
    for (const element of [part, ...part.querySelectorAll("*")]) disarm(element, part, ids);
    part.hidden = part.id === "place";
  }
}

export const partsNamed = (ids) => ids.map((id) => document.getElementById(id)).filter(Boolean);

/** The parts that came with the page are trusted no more than a reply's. */
export function cleanPage(ids) {
  const parts = partsNamed(ids);
  const options = { ...optionsFor([...TAGS, ...FIELD_TAGS]), IN_PLACE: true };
  for (const part of parts) DOMPurify.sanitize(part, options);
  disarmParts(parts, parts);
}

/** Takes a reply from htmx. Gives its parts among `ids`, cleaned, or null for an error page. */
export function takeReply(event, ids) {
  event.preventDefault();
  const { xhr } = event.detail;
  if (!HANDLED_STATUSES.includes(xhr.status)) {
    htmx.trigger(event.target, "htmx:responseError", { xhr });
    return null;
  }
  const options = { ...optionsFor([...TAGS, "input"]), RETURN_DOM_FRAGMENT: true };
  const offered = [...DOMPurify.sanitize(xhr.responseText, options).children];
  return ids.map((id) => offered.find((part) => part.id === id)).filter(Boolean);
}

/** For a scene that shows a piece of a reply early: gives a harmless copy of it, by selector. */
export function copier(parts) {
  return (selector) => {
    const copy = parts.flatMap((part) => [...part.querySelectorAll(selector)])[0]?.cloneNode(true);
    copy?.removeAttribute("id");
    if (copy) disarmParts([copy], []);
    return copy;
  };
}

export function swapIn(parts) {
  const isAddition = (part) => part.matches("ol#recent-rounds[hx-swap-oob=afterbegin]");
  const additions = parts.filter(isAddition);
  const replaced = parts.filter((part) => !isAddition(part));
  disarmParts(parts, partsNamed(replaced.map(({ id }) => id)));
  for (const part of parts.filter(({ id }) => document.getElementById(id))) {
    const [markup, swapStyle] = additions.includes(part)
      ? [part.innerHTML, "afterbegin"]
      : [part.outerHTML, "outerHTML"];
    htmx.swap(document.getElementById(part.id), markup, { swapStyle, settleDelay: 0 });
  }
}
