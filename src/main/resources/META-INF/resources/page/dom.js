// Everything is built from nodes and never from HTML strings, so whatever a file holds stays text.

export const byId = (id) => document.getElementById(id);

/** Creates an element. Strings among the children become text, and null or false ones are left out. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  const content = document.createDocumentFragment();
  children.flat().filter((child) => child !== null && child !== false).forEach((child) => content.append(child));
  node.replaceChildren(content);
}

/** Shows a message in an element, or hides the element when there is none. */
export function tell(node, message) {
  node.textContent = message ?? '';
  node.hidden = !message;
}

export function markCurrent(link, isCurrent) {
  link.ariaCurrent = isCurrent ? 'page' : null;
  return link;
}

export function parseSvg(text) {
  return document.importNode(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement, true);
}
