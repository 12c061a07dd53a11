// What a problem's file says is right and wrong. Nodes are those of sgf.js, and a verdict is 'right' or 'wrong'.

import { has, moveOf, valuesOf } from './sgf.js';

/** Whole words, in any script that has spaces between them. */
const words = (list) => `(?<!\\p{L})(?:${list.replaceAll(' ', '|').replaceAll('_', ' ')})(?!\\p{L})`;

const WRONG = `${words('wrong incorrect not_correct not_right fail fails failed failure mistake falsch faux échec incorrecto incorreto '
  + 'errado źle błąd niepoprawnie неверно неправильно ошибка')}|失[败敗]|[错錯][误誤]|不正[解确確]|실패|오답`;
// "Right" is also a side of the board, and "the correct move" is usually one that was not played.
const RIGHT = `(?<!the )${words('correct success solved richtig correcto correto dobrze poprawnie верно правильно')}`
  + '|^\\W*right(?! [a-z])|正[解确確]|成功|정해|정답|성공';
const VERDICT = new RegExp(`(${WRONG})|${RIGHT}`, 'iu');
const FAILING = { black: /black fails|[黑黒]の?失[败敗]|흑 ?실패/gi, white: /white fails|白の?失[败敗]|백 ?실패/gi };
const TO_PLAY = { black: /black to (play|move|live|kill)|[黑黒]先|흑 ?선/i, white: /white to (play|move|live|kill)|白先|백 ?선/i };

export const opponentOf = (color) => (color === 'black' ? 'white' : 'black');

export const commentOf = (node) => [...valuesOf(node, 'N'), ...valuesOf(node, 'C')].join('\n').trim();

/** The colour that a node's comment asks to play, or undefined. */
export const colorAskedIn = (node) => Object.keys(TO_PLAY).find((color) => TO_PLAY[color].test(commentOf(node)));

/**
 * `verdictAt(node)` is the verdict on a line that has reached this node: 'right', 'wrong', 'unmarked' at the end of a
 * line that the file does not judge, or null while it goes on. `isRight(node)` tells whether a right line passes the
 * node. `solution` is the last node of the first right line, or else of the first unmarked one, or null.
 */
export function answersOf(start, solver) {
  const nodes = descendants(start);
  const ends = nodes.filter(({ children }) => children.length === 0);
  const marks = marksOf(nodes, solver);
  const lastWords = new Map();
  nodes.forEach((node) => lastWords.set(node, marks.get(node) ?? lastWords.get(node.parent)));
  const hasChoice = [start, ...nodes].some((node) => movesAfter(node, solver).length > 1);
  const unsaid = verdictOfUnmarked(ends.map((end) => lastWords.get(end)), hasChoice);
  const verdictAtEnd = (end) => lastWords.get(end) ?? unsaid;
  const right = new Set(ends.filter((end) => verdictAtEnd(end) === 'right'));
  nodes.toReversed().forEach((node) => right.has(node) && right.add(node.parent));
  return {
    nodes,
    solution: ends.find((end) => right.has(end)) ?? ends.find((end) => verdictAtEnd(end) === 'unmarked') ?? null,
    isRight: (node) => right.has(node),
    verdictAt(node) {
      if (node !== start && node.children.length === 0) {
        return verdictAtEnd(node);
      }
      return lastWords.get(node) === 'wrong' && !right.has(node) ? 'wrong' : null;
    },
  };
}

/** The nodes in which a colour can move next. A book may first give a branch a node of its own, with only its name. */
export function movesAfter(node, color) {
  return node.children.flatMap((child) => {
    let first = child;
    while (!moveOf(first) && !setsUp(first) && first.children.length === 1) {
      [first] = first.children;
    }
    return moveOf(first)?.color === color ? [first] : [];
  });
}

export const setsUp = (node) => has(node, 'AB') || has(node, 'AW');

/** All nodes below one, in the order of the file. */
function descendants(start) {
  const nodes = [];
  const stack = start.children.toReversed();
  while (stack.length > 0) {
    const node = stack.pop();
    nodes.push(node);
    stack.push(...node.children.toReversed());
  }
  return nodes;
}

/** A file that marks its right lines means the others to be wrong, and the reverse. One that leaves no choice is the solution. */
function verdictOfUnmarked(verdicts, hasChoice) {
  if (verdicts.includes('right')) {
    return 'wrong';
  }
  return verdicts.includes('wrong') || !hasChoice ? 'right' : 'unmarked';
}

/** Some collections say nothing, but draw a triangle on each wrong move at a fork. */
function marksOf(nodes, solver) {
  const marks = new Map(nodes.map((node) => [node, markOf(node, solver)]).filter(([, mark]) => mark));
  const hasTriangle = (node) => valuesOf(node, 'TR').includes(moveOf(node)?.point);
  const isShunned = (node) => moveOf(node)?.color === solver && hasTriangle(node) && !node.parent.children.every(hasTriangle);
  return marks.size > 0 ? marks : new Map(nodes.filter(isShunned).map((node) => [node, 'wrong']));
}

function markOf(node, solver) {
  const isOpponents = moveOf(node)?.color === opponentOf(solver);
  if (has(node, 'WV') || (!isOpponents && has(node, 'BM'))) {
    return 'wrong';
  }
  if (!isOpponents && has(node, 'TE')) {
    return 'right';
  }
  if (has(node, 'GB') || has(node, 'GW')) {
    return has(node, solver === 'black' ? 'GB' : 'GW') ? 'right' : 'wrong';
  }
  // In the middle of a line, a word on the opponent's move is about that move.
  return isOpponents && node.children.length > 0 ? null : verdictInWords(commentOf(node), solver);
}

/** The first of the usual words counts, except that RIGHT in capitals is a mark wherever it stands. */
function verdictInWords(comment, solver) {
  if (/(?<!NOT ?)RIGHT/.test(comment)) {
    return 'right';
  }
  const found = comment.replace(FAILING[opponentOf(solver)], 'success').match(VERDICT);
  return found && (found[1] ? 'wrong' : 'right');
}
