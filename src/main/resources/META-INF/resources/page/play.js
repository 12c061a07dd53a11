// The practice board. The page holds only the list of moves; the referee judges each of them.

import { attempt, get, postJson } from './api.js';
import { Board } from './board.js';
import { byId, element, fill, tell } from './dom.js';
import { COUNT_MARKS, showPlayers, showScore, toggled } from './score.js';
import { say, variantTitle } from './wording.js';

const TEACHING_VARIANTS = ['atari-go', 'capture-3', 'basic'];
const board = new Board(byId('play-board'), (point) => inTurn(() => touch(point)));

let variant = TEACHING_VARIANTS[0];
let moves = [];
/** Once the game is over: the first reply with a score, and the players' own dead stones if they differ. */
let count = null;
let queue = Promise.resolve();

export async function showPlay() {
  fill(byId('play-variant'), TEACHING_VARIANTS.map((id) =>
    element('option', { value: id, selected: id === variant }, variantTitle(id))));
  tell(byId('refusal'), null);
  await Promise.all([showGoal(), judge(moves)]);
}

/** Quick clicks are all played, in their order. */
function inTurn(action) {
  attempt(() => {
    const done = queue.then(() => {
      tell(byId('refusal'), null);
      return action();
    });
    queue = done.catch(() => {});
    return done;
  });
}

const request = (line) => ({ variant, size: Number(byId('play-size').value), moves: line });

async function showGoal() {
  const { sections } = await get(`variants/${variant}/rules`);
  byId('play-goal').textContent = sections.find(({ id }) => id === 'goal').text.split('\n\n').at(-1);
  byId('play-rules').href = `#rules/${variant}`;
}

async function touch(point) {
  if (!count) {
    await judge([...moves, point]);
    return;
  }
  const deadStones = toggled(count.deadStones ?? count.found.score.deadStones, count.found.groups, point);
  if (deadStones) {
    await showCount(deadStones);
  }
}

async function judge(line) {
  const reply = await postJson('replay', { ...request(line), include: ['hints'] });
  if (!reply.legal) {
    tell(byId('refusal'), reply.violations[0].message);
    return;
  }
  if (line !== moves) {
    count = null;
  }
  moves = line;
  const hints = byId('show-hints').checked ? reply.hints : [];
  if (reply.status === 'finished' && !reply.outcome) {
    count ??= { found: await postJson('score', { ...request(moves), include: ['groups'] }), deadStones: null };
    await showCount(count.deadStones);
  } else {
    board.draw(await postJson('diagram', request(moves)));
    board.offer(reply.position.board, reply.outcome ? 'over' : reply.position.toPlay, hints.map(({ point }) => point));
  }
  showTurn(reply, hints);
  byId('play-score').hidden = !count;
}

function showTurn(reply, hints) {
  const { status, outcome, position } = reply;
  const isOver = status === 'finished';
  const turn = isOver ? 'play.counting' : `play.${position.toPlay}-to-play`;
  byId('turn').textContent = say(outcome ? `play.${outcome.winner}-wins` : turn);
  byId('turn').className = outcome?.winner ?? (isOver ? '' : position.toPlay);
  fill(byId('hints'),
    outcome?.reason === 'no-legal-move' && element('li', {}, say('play.no-legal-move')),
    !isOver && moves.at(-1) === 'pass' && element('li', {}, say('play.passed')),
    hints.map(({ message }) => element('li', { className: 'hint' }, message)));
  showPlayers(byId('play-players'), null, position.prisoners);
  byId('pass').hidden = variant !== 'basic';
  byId('pass').disabled = isOver;
  byId('undo').disabled = byId('restart').disabled = moves.length === 0;
}

async function showCount(deadStones) {
  const counted = { ...request(moves), deadStones };
  const [reply, svg] = await Promise.all([
    deadStones ? postJson('score', counted) : count.found,
    postJson('diagram', { ...counted, show: COUNT_MARKS }),
  ]);
  count.deadStones = deadStones;
  board.draw(svg);
  board.offer(count.found.position.board, 'count');
  showScore(byId('play-score'), reply, deadStones && (() => inTurn(() => showCount(null))));
}

byId('pass').addEventListener('click', () => inTurn(() => judge([...moves, 'pass'])));
byId('undo').addEventListener('click', () => inTurn(() => judge(moves.slice(0, -1))));
byId('restart').addEventListener('click', () => inTurn(() => judge([])));
byId('play-size').addEventListener('change', () => inTurn(() => judge([])));
byId('show-hints').addEventListener('change', () => inTurn(() => judge(moves)));
byId('play-variant').addEventListener('change', ({ target }) => inTurn(() => {
  variant = target.value;
  return Promise.all([showGoal(), judge([])]);
}));
