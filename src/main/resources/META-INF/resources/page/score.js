// The players and the count, as both the review and the practice board show them.

import { element, fill } from './dom.js';
import { number, say } from './wording.js';

const COLORS = ['black', 'white'];
const WINNERS = { B: 'black', W: 'white' };
const PARTS = {
  territory: 'score.territory',
  stones: 'score.stones',
  prisoners: 'score.prisoners',
  deadPrisoners: 'score.dead',
  komi: 'score.komi',
  compensation: 'score.compensation',
};

export const COUNT_MARKS = ['territory', 'dead', 'doubts'];

/** The dead stones after a click, which brings a dead group to life or kills a living one. Null if it hit none. */
export function toggled(deadStones, groups, point) {
  const group = groups.find((candidate) => candidate.stones.includes(point));
  if (!group) {
    return null;
  }
  const others = deadStones.filter((stone) => !group.stones.includes(stone));
  return deadStones.includes(point) ? others : [...others, ...group.stones];
}

export function showPlayers(node, names, prisoners) {
  fill(node, COLORS.map((color) =>
    element('div', { className: `player ${color}` },
      element('bdi', { className: 'name' }, names?.[color] || say(color)),
      element('span', { className: 'muted' }, say('game.prisoners', { count: prisoners[color] })))));
}

/** The count is called a win only if it is the game's result: a player who resigned may still lead on the board. */
export function showScore(node, { score, result, record }, onReset) {
  const isResult = result === score.result;
  const otherWinner = !isResult && WINNERS[result?.[0]];
  const verb = isResult ? 'wins' : 'leads';
  const count = score.winner ? say(`score.${score.winner}-${verb}`, { margin: score.margin }) : say('score.draw');
  const parts = Object.keys(PARTS).filter((part) => part === 'territory' || COLORS.some((color) => score[color][part]));
  fill(node,
    element('h2', { className: 'result' }, otherWinner ? say(`play.${otherWinner}-wins`) : count),
    Boolean(record?.result) && element('p', { className: 'muted' }, say('score.recorded', { result: record.result })),
    Boolean(otherWinner && score.winner) && element('p', { className: 'lead' }, count),
    element('p', { className: score.settled ? 'settled' : 'notice estimate' },
      say(score.settled ? 'score.settled' : 'score.estimate')),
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
