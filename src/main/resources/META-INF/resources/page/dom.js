// Everything is built from nodes and never from HTML strings, so whatever a file holds stays text.

const drawnFrom = new WeakMap();

export const byId = (id) => document.getElementById(id);

/** Creates an element. Strings among the children become text, and empty, null or false ones are left out. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  const content = document.createDocumentFragment();
  children.flat().filter(Boolean).forEach((child) => content.append(child));
  node.replaceChildren(content);
}

/** Shows a message in an element, or hides the element when there is none. */
export function tell(node, message) {
  // A screen reader would read a live region out again if it were given the same text anew.
  if (node.textContent !== (message || '')) {
    node.textContent = message || '';
  }
  node.hidden = !message;
}

/** For a button whose action must not happen twice: the second click of a double click is ignored. */
export function onSingleClick(node, action) {
  node.addEventListener('click', ({ detail: clicks }) => clicks < 2 && action());
}

export function markCurrent(link, isCurrent) {
  link.ariaCurrent = isCurrent ? 'page' : null;
  return link;
}

export function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  fill(node, ...children);
  return node;
}

export function parseSvg(text) {
  return document.importNode(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement, true);
}

/** Draws a part only if one of its inputs is another than last time, so that it keeps its focus and scroll position. */
export function whenChanged(node, inputs, draw) {
  const last = drawnFrom.get(node);
  if (last?.length !== inputs.length || inputs.some((input, index) => input !== last[index])) {
    drawnFrom.set(node, inputs);
    draw();
  }
}

/** `choices` are pairs of a value and its title. */
export function fillSelect(select, choices, chosen) {
  whenChanged(select, choices.flat(), () => fill(select, choices.map(([value, title]) => element('option', { value }, title))));
  select.value = chosen;
}
