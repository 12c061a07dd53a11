// The players and the count, as both the review and the practice board show them.

import { element, fill } from './dom.js';
import { settingOf } from './remedies.js';
import { number, say } from './wording.js';

const COLORS = ['black', 'white'];
const WINNERS = { B: 'black', W: 'white' };
const REASONS = { R: 'resignation', T: 'time', F: 'forfeit' };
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

/** Only the game's result is called a win, and a count only if it is settled too. Null if there is nothing to say. */
export function resultInWords({ score, result }, showsCount) {
  if (isDecidedOtherwise(score, result)) {
    const [, winner, reason] = result.match(/^(?:([BW])\+)?(.*)/);
    return winner ? say(`${REASONS[reason[0]] ?? 'play'}.${WINNERS[winner]}-wins`) : say(result === '0' ? 'score.draw' : 'score.void');
  }
  return score && showsCount ? countInWords(score, result === score.result && score.settled) : null;
}

const isDecidedOtherwise = (score, result) => Boolean(result) && result !== score?.result;

function countInWords({ winner, margin }, isResult) {
  if (!winner) {
    return say(isResult ? 'score.draw' : 'score.level');
  }
  return say(`score.${winner}-${isResult ? 'wins' : 'leads'}`, { margin });
}

export function showScore(node, { score, result, diagnostics }, onReset) {
  const parts = Object.keys(PARTS).filter((part) => part === 'territory' || COLORS.some((color) => score[color][part]));
  const doubtful = result ? [] : diagnostics.filter(({ code, severity }) => severity === 'warning' && settingOf(code)?.counts);
  fill(node,
    isDecidedOtherwise(score, result) && element('h2', { className: 'lead' }, countInWords(score, false)),
    !score.settled && element('p', { className: 'notice estimate' }, say('score.estimate')),
    !result && (score.settled || doubtful.length > 0) && element('div', { className: 'notice doubtful' },
      say('score.doubtful'), doubtful.map(({ message }) => element('p', {}, message))),
    score.settled && result && element('p', { className: 'settled' }, say('score.settled')),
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
