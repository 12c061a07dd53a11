// Takes apart the clean SGF that the referee wrote, in which every bracket and parenthesis has its partner. This lets
// the page send one game or one line instead of the whole file. Any other SGF is the referee's to read.

const VALUE = String.raw`\[([^\]\\]*(?:\\.[^\]\\]*)*)]`;
const STRUCTURE = new RegExp(`[();]|${VALUE}`, 'gs');
const PROPERTY_PARTS = new RegExp(`([A-Z]+)|${VALUE}`, 'gs');

export function splitGames(text) {
  const games = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRUCTURE)) {
    if (token === '(' && depth++ === 0) {
      start = index;
    } else if (token === ')' && --depth === 0) {
      games.push(text.slice(start, index + 1));
    }
  }
  return games;
}

/** The nodes of one game as { id, text, parent, children }. The id is the index, and the root comes first. */
export function parseNodes(text) {
  const nodes = [];
  const forks = [];
  let parent = null;
  let start = null;
  for (const { 0: token, index } of text.matchAll(STRUCTURE)) {
    if (token.length > 1) {
      continue;
    }
    if (start !== null) {
      const node = { id: nodes.length, text: text.slice(start, index), parent, children: [] };
      parent?.children.push(node);
      nodes.push(node);
      parent = node;
    }
    start = token === ';' ? index : null;
    if (token === '(') {
      forks.push(parent);
    } else if (token === ')') {
      parent = forks.pop();
    }
  }
  return nodes;
}

/** The values of a property as plain text; none if the node lacks it. */
export function valuesOf(node, name) {
  const values = [];
  let current = null;
  for (const [, identifier, value] of node.text.matchAll(PROPERTY_PARTS)) {
    current = identifier ?? current;
    if (!identifier && current === name) {
      values.push(value.replace(/\\(?:\r?\n|(.))/gs, '$1'));
    }
  }
  return values;
}

export const has = (node, name) => valuesOf(node, name).length > 0;

/** The node's { color, point }, with an empty point for a pass, or null if it has no move. */
export function moveOf(node) {
  const [[black], [white]] = [valuesOf(node, 'B'), valuesOf(node, 'W')];
  return (black ?? white) === undefined ? null : { color: black === undefined ? 'white' : 'black', point: black ?? white };
}

/** The nodes from the root to this one. */
export function lineTo(node) {
  const line = [];
  for (let each = node; each; each = each.parent) {
    line.push(each);
  }
  return line.reverse();
}

/** The last node of the line that takes the branches of `path`, from 1, and then always the first. */
export function endOf(node, path = []) {
  let end = node;
  let forks = 0;
  while (end.children.length > 0) {
    end = end.children[end.children.length > 1 ? (path[forks++] ?? 1) - 1 : 0];
  }
  return end;
}

/** A game without variations that ends in this node, or in the further `moves`. */
export function lineText(node, moves = []) {
  const added = moves.map(({ color, point }) => `;${color === 'black' ? 'B' : 'W'}[${point}]`);
  return `(${[...lineTo(node).map(({ text }) => text), ...added].join('')})`;
}
