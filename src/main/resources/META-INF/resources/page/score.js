// The players and the count, as both the review and the practice board show them.

import { element, fill } from './dom.js';
import { bearsOnCount } from './remedies.js';
import { number, say } from './wording.js';

const COLORS = ['black', 'white'];
const PARTS = {
  territory: 'score.territory',
  stones: 'score.stones',
  prisoners: 'score.prisoners',
  deadPrisoners: 'score.dead',
  komi: 'score.komi',
  compensation: 'score.compensation',
  groupTax: 'score.group-tax',
  button: 'score.button',
};

export const COUNT_MARKS = ['territory', 'dead', 'doubts'];

export function showPlayers(node, names, prisoners) {
  fill(node, COLORS.map((color) =>
    element('div', { className: `player ${color}` },
      element('bdi', { className: 'name' }, names?.[color] || say(color)),
      element('span', { className: 'muted' }, say('game.prisoners', { count: prisoners[color] })))));
}

export function showScore(node, { score, result, diagnostics }, onReset) {
  const parts = Object.keys(PARTS).filter((part) => part === 'territory' || COLORS.some((color) => score[color][part]));
  // Under Ing's rules Black wins a tie, which is counted as B+0 and stored as B+.
  const isResult = result === score.result || `${result}0` === score.result;
  const doubtful = result ? [] : diagnostics.filter((diagnostic) => diagnostic.severity === 'warning' && bearsOnCount(diagnostic));
  fill(node,
    isResult
      ? score.settled && element('p', { className: 'settled' }, say('score.settled'))
      : element('h2', { className: 'lead' }, score.winner ? say(`score.${score.winner}-leads`, score) : say('score.level')),
    !isResult && element('div', { className: 'notice estimate' },
      say(score.doubts.length > 0 ? 'score.estimate' : (doubtful.length > 0 ? 'score.doubtful' : 'score.not-result')),
      doubtful.map(({ message }) => element('p', {}, message))),
    element('table', {},
      element('thead', {}, element('tr', {},
        element('td', {}), COLORS.map((color) => element('th', { scope: 'col' }, say(color))))),
      element('tbody', {}, parts.map((part) => row(say(PARTS[part]), score, part))),
      element('tfoot', {}, row(say('score.total'), score, 'total'))),
    element('p', { className: 'muted' }, say('score.toggle')),
    onReset && element('button', { className: 'reset', onclick: onReset }, say('score.reset')));
}

function row(title, score, part) {
  return element('tr', {},
    element('th', { scope: 'row' }, title),
    COLORS.map((color) => element('td', {}, number(score[color][part]))));
}
