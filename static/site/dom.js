// Builds elements from text, never from markup, so that whatever a user typed stays text.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter((child) => child !== null && child !== undefined));
  return made;
}

/** One of the page's SVG symbols. */
export function symbol(id) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${id}`);
  return picture;
}

export function icon(name) {
  const picture = symbol(`icon-${name}`);
  picture.setAttribute("class", "icon");
  return picture;
}

/** Listen on the document, so that the handler outlives any swap of the element. */
export function on(type, selector, handler, options) {
  const listener = (event) => {
    // A request is its sender's alone, and is no business of a form that the sender lies in.
    const sender = event.detail?.requestConfig?.elt ?? event.detail?.elt;
    const target = (sender ?? event.target).closest?.(selector);
    if (target && (!sender || sender === target)) handler(target, event);
  };
  document.addEventListener(type, listener, options);
}

/** Tell the page's other scripts that something has happened. */
export function tell(name, detail) {
  document.dispatchEvent(new CustomEvent(`glasshouse:${name}`, { detail }));
}

export function announce(text) {
  const region = document.getElementById("announcer");
  region.append(element("p", {}, text));
  while (region.children.length > 3) region.firstChild.remove();
}

export function download(name, text, type = "application/json") {
  const address = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
