// One game of a file on the board: its moves, and its count at the end.

import { attempt, latestOnly, postFile } from './api.js';
import { Board } from './board.js';
import { byId, element, fill, tell } from './dom.js';
import { COUNT_MARKS, showPlayers, showScore, toggled } from './score.js';
import { say, variantTitle } from './wording.js';

const board = new Board(byId('review-board'), toggleGroup);
const nextCount = latestOnly();

/** `found` is the reply with the referee's own dead stones, and `reply` the one with the user's, if they differ. */
let game = null;
let drawing = false;

export function closeGame() {
  nextCount();
  game = null;
  byId('game').hidden = true;
}

/** Opening the same game again, as in another language, keeps the move and the user's marks. */
export async function openGame(file, number) {
  const kept = game?.file === file && game.number === number ? game : null;
  if (!kept) {
    closeGame();
  }
  const options = { game: number, onIllegal: 'continue', include: 'moves,groups' };
  const found = await postFile('score', file, options, nextCount());
  const lastMove = Math.max(found.moves.at(-1)?.move ?? 0, found.violations.at(-1)?.move ?? 0);
  game = { file, number, found, reply: found, lastMove, move: kept?.move ?? lastMove, deadStones: null };
  await recount(kept?.deadStones ?? null);
}

/** The clean file with the count as shown, or null if there is no count. */
export async function countedSgf() {
  return game?.reply.score ? (await postFile('score', game.file, { ...countOptions(), include: 'sgf' })).sgf : null;
}

export function goToMove(move) {
  if (game) {
    game.move = Math.min(Math.max(move, 0), game.lastMove);
    attempt(show);
  }
}

// The first count's teire is kept, so that a click changes nothing but the group.
function countOptions() {
  const teire = game.deadStones && game.found.score.teire;
  return { game: game.number, onIllegal: 'continue', deadStones: game.deadStones, teire };
}

function toggleGroup(point) {
  const deadStones = toggled(game.deadStones ?? game.found.score.deadStones, game.found.groups, point);
  if (deadStones) {
    attempt(() => recount(deadStones));
  }
}

async function recount(deadStones) {
  const signal = nextCount();
  game.deadStones = deadStones;
  game.reply = deadStones ? await postFile('score', game.file, countOptions(), signal) : game.found;
  showFacts();
  showCount();
  await show();
}

async function show() {
  showMove();
  await drawBoard();
}

function showFacts() {
  const { settings, record } = game.found;
  const facts = [
    variantTitle(settings.variant),
    `${settings.width} × ${settings.height}`,
    settings.komi && say('game.komi', { komi: settings.komi }),
    settings.handicap && say('game.handicap', { count: settings.handicap }),
    record?.date,
  ];
  byId('game-facts').textContent = facts.filter(Boolean).join(' · ');
}

function showMove() {
  const { found, move, lastMove } = game;
  const prisoners = { ...found.position.prisoners };
  for (const capture of found.captures.filter((later) => later.move > move)) {
    prisoners[capture.by] -= capture.stones.length;
  }
  showPlayers(byId('review-players'), found.record, prisoners);
  const played = found.moves.find((candidate) => candidate.move === move);
  const caption = move === 0 ? say('step.start') : say('step.move', { move, total: lastMove });
  const point = played?.point === 'pass' ? say('play.pass') : played?.point;
  byId('move-caption').textContent = played ? `${caption} · ${say(played.color)} · ${point}` : caption;
  tell(byId('move-fault'), found.violations.find((violation) => violation.move === move)?.message);
  Object.assign(byId('slider'), { max: lastMove, value: move });
}

function showCount() {
  const { score, outcome } = game.reply;
  if (score) {
    const onReset = game.deadStones && (() => attempt(() => recount(null)));
    showScore(byId('review-score'), game.reply, onReset);
  } else {
    fill(byId('review-score'), outcome
      ? element('h2', { className: 'result' }, say(`play.${outcome.winner}-wins`))
      : element('p', {}, say('score.none')));
  }
}

function diagramOptions() {
  const numbers = byId('numbers').checked;
  if (game.move === game.lastMove && game.reply.score && !numbers) {
    return { ...countOptions(), show: COUNT_MARKS };
  }
  return { game: game.number, onIllegal: 'continue', untilMove: game.move, show: numbers ? 'numbers' : null };
}

/** One request at a time, and always for the newest move, so that a held key neither floods nor lags. */
async function drawBoard() {
  if (drawing) {
    return;
  }
  drawing = true;
  try {
    let drawn = null;
    while (game && (drawn?.game !== game || drawn.key !== JSON.stringify(diagramOptions()))) {
      const options = diagramOptions();
      drawn = { game, key: JSON.stringify(options) };
      board.draw(await postFile('diagram', game.file, options));
      if (options.show === COUNT_MARKS) {
        board.offer(drawn.game.found.position.board, 'count');
      }
    }
    byId('game').hidden = game === null;
  } finally {
    drawing = false;
  }
}

const STEPS = {
  Home: () => 0,
  ArrowLeft: () => game.move - 1,
  ArrowRight: () => game.move + 1,
  End: () => game.lastMove,
};

for (const [id, key] of Object.entries({ first: 'Home', previous: 'ArrowLeft', next: 'ArrowRight', last: 'End' })) {
  byId(id).addEventListener('click', () => goToMove(STEPS[key]()));
}
byId('slider').addEventListener('input', (event) => goToMove(event.target.valueAsNumber));
byId('numbers').addEventListener('change', () => attempt(show));
document.addEventListener('keydown', (event) => {
  const hasOwnUse = event.target.matches('textarea, select') || event.altKey || event.ctrlKey || event.metaKey;
  if (game && STEPS[event.key] && !hasOwnUse && !byId('view-check').hidden) {
    event.preventDefault();
    goToMove(STEPS[event.key]());
  }
});
