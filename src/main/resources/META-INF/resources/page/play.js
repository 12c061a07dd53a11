// The practice board. The page holds only the list of moves; the referee judges each of them, and is the opponent.

import { get, postJson } from './api.js';
import { Board } from './board.js';
import { byId, element, fill, fillSelect, tell, whenChanged } from './dom.js';
import { COUNT_MARKS, resultInWords, showPlayers, showScore, toggled } from './score.js';
import { set, update, withFields } from './store.js';
import { say, variantTitle } from './wording.js';

const TEACHING_VARIANTS = ['atari-go', 'capture-3', 'basic'];
const COLORS = ['black', 'white'];
/** Long enough to see one's own stone, and what it took, before the answer comes. */
const ANSWER_DELAY_MILLIS = 300;

/**
 * `level` is the computer's, or null for two people, and `side` the colour that plays against it. `refused` is the move
 * just tried in vain, `deadStones` are the players' own marks, and `replaced` is the game before a new one was begun.
 */
export const FIRST_GAME = {
  variant: 'atari-go',
  size: 9,
  moves: [],
  refused: null,
  deadStones: null,
  replaced: null,
  level: 'gentle',
  side: 'black',
  showsHints: true,
};

export const playView = { load, draw, followUp };

const board = new Board(byId('play-board'), (point) => onShownPosition((state) => touch(state, point)));
let shownMoves = null;

const request = ({ lang, play: { variant, size, moves } }) => ({ lang, variant, size, moves });

const replay = (state) => postJson('replay', { ...request(state), include: ['hints'] });

const isComputersTurn = ({ level, side, moves }) => level !== null && COLORS[moves.length % 2] !== side;

const isCounted = ({ status, outcome }) => status === 'finished' && !outcome;

const withMoves = (state, moves) => withFields(state, 'play', { moves, refused: null, deadStones: null });

const withMove = (state, move) => withMoves(state, [...state.play.moves, move]);

const ownCount = (state) => postJson('score', { ...request(state), include: ['groups'] });

const suggestion = async (state) =>
  (await postJson('replay', { ...request(state), level: state.play.level, include: ['suggestion'] })).suggestion;

/** The computer's last move and its reason, unless a person or another level made that move. */
async function lastAnswer(state) {
  const { moves } = state.play;
  const before = withMoves(state, moves.slice(0, -1));
  const found = moves.length > 0 && isComputersTurn(before.play) && (await suggestion(before));
  return found && found.point === moves.at(-1) && found.point !== 'pass' ? found : null;
}

async function load(state) {
  const { variant, refused, deadStones } = state.play;
  const reply = await replay(state);
  const counted = { ...request(state), deadStones };
  const [rules, answered, refusal, count, svg] = await Promise.all([
    get(`variants/${variant}/rules`, { lang: state.lang }),
    lastAnswer(state),
    refused && replay(withMove(state, refused)),
    isCounted(reply) && (deadStones ? postJson('score', counted) : ownCount(state)),
    postJson('diagram', isCounted(reply) ? { ...counted, show: COUNT_MARKS } : request(state)),
  ]);
  return { reply, rules, answered, refusal: refusal?.violations[0].message, count, svg };
}

function draw(scene) {
  const { state: { play }, reply, count, svg, wording } = scene;
  const isOpen = reply.status !== 'finished' && !isComputersTurn(play);
  const hints = isOpen && play.showsHints ? reply.hints : [];
  const mode = count ? 'count' : (isOpen ? reply.position.toPlay : 'view');
  shownMoves = play.moves;
  board.draw(svg, play.size, mode, hints.map(({ point }) => [point, 'hint']));
  drawTurn(scene);
  drawAdvice(scene, isOpen, hints);
  drawChoices(scene);
  byId('play-score').hidden = !count;
  whenChanged(byId('play-score'), [count, wording], () =>
    count && showScore(byId('play-score'), count, play.deadStones && (() => set('play', { deadStones: null }))));
}

function drawTurn({ state: { play }, reply, count }) {
  const { status, outcome, position } = reply;
  const names = play.level && Object.fromEntries(COLORS.map((color) => [color, say(color === play.side ? 'play.you' : 'play.computer')]));
  byId('turn').textContent = status === 'finished' ? resultInWords(count || reply, true) : say(`play.${position.toPlay}-to-play`);
  byId('turn').className = status === 'finished' ? (outcome?.winner ?? '') : position.toPlay;
  showPlayers(byId('play-players'), names, position.prisoners);
}

/** The pass that ends the game has a button of its own, in another place, so that a double tap cannot reach it. */
function drawAdvice({ state: { play }, reply, answered, refusal, wording }, isOpen, hints) {
  const canEnd = isOpen && play.moves.at(-1) === 'pass';
  tell(byId('refusal'), refusal);
  whenChanged(byId('hints'), [reply, answered, isOpen, play.showsHints, wording], () => fill(byId('hints'),
    answered && element('li', { className: 'answer' }, say('play.answer', answered), ' ', play.showsHints && answered.message),
    reply.outcome?.reason === 'no-legal-move' && element('li', {}, say('play.no-legal-move')),
    isCounted(reply) && element('li', {}, say('play.counting')),
    canEnd && element('li', {}, say('play.passed')),
    hints.map(({ message }) => element('li', { className: 'hint' }, message))));
  byId('pass').hidden = play.variant !== 'basic';
  byId('pass').disabled = !isOpen || canEnd;
  byId('end').hidden = !canEnd;
  byId('undo').disabled = lastOwnMove(play) < 0 && !play.replaced;
  byId('restart').disabled = play.moves.length === 0;
}

function drawChoices({ state: { play }, rules }) {
  fillSelect(byId('play-variant'), TEACHING_VARIANTS.map((id) => [id, variantTitle(id)]), play.variant);
  byId('play-size').value = play.size;
  byId('play-level').value = play.level ?? '';
  Object.assign(byId('play-side'), { value: play.side, disabled: !play.level });
  byId('show-hints').checked = play.showsHints;
  byId('play-goal').textContent = rules.sections.find(({ id }) => id === 'goal').text.split('\n\n').at(-1);
  byId('play-rules').href = `#rules/${play.variant}`;
}

function followUp({ state, reply }) {
  return reply.status !== 'finished' && isComputersTurn(state.play) ? answer : null;
}

async function answer(state) {
  if (!isComputersTurn(state.play)) {
    return state;
  }
  const [found] = await Promise.all([suggestion(state), new Promise((resolve) => { setTimeout(resolve, ANSWER_DELAY_MILLIS); })]);
  return withMove(state, found.point);
}

/** Two people's quick clicks are all played. Against the computer, a click made before its answer was seen is not. */
function onShownPosition(change) {
  const seen = shownMoves;
  update((state) => (state.play.level && state.play.moves !== seen ? state : change(state)));
}

async function touch(state, point) {
  if (!isCounted(await replay(state))) {
    return tryMove(state, point);
  }
  const { score, groups } = await ownCount(state);
  const deadStones = toggled(state.play.deadStones ?? score.deadStones, groups, point);
  return deadStones ? withFields(state, 'play', { deadStones }) : state;
}

async function tryMove(state, move) {
  if (isComputersTurn(state.play)) {
    return state;
  }
  const played = withMove(state, move);
  return (await replay(played)).legal ? played : withFields(state, 'play', { refused: move });
}

const lastOwnMove = ({ level, side, moves }) => moves.findLastIndex((move, index) => !level || COLORS[index % 2] === side);

/** Takes back the player's last move and any answer to it. Before the first move, it brings back the game that was replaced. */
function takeBack(state) {
  const { moves, replaced } = state.play;
  const own = lastOwnMove(state.play);
  return own >= 0 ? withMoves(state, moves.slice(0, own)) : withFields(state, 'play', { ...replaced, refused: null, replaced: null });
}

function newGame(changes) {
  update((state) => {
    const { variant, size, moves, deadStones, side } = state.play;
    const replaced = lastOwnMove(state.play) >= 0 ? { variant, size, moves, deadStones, side } : state.play.replaced;
    return withFields(withMoves(state, []), 'play', { ...changes, replaced });
  });
}

byId('pass').addEventListener('click', ({ detail: clicks }) => clicks < 2
  && onShownPosition((state) => (state.play.moves.at(-1) === 'pass' ? state : tryMove(state, 'pass'))));
byId('end').addEventListener('click', () =>
  onShownPosition(async (state) => (isCounted(await replay(state)) ? state : tryMove(state, 'pass'))));
byId('undo').addEventListener('click', () => update(takeBack));
byId('restart').addEventListener('click', () => newGame({}));
byId('play-size').addEventListener('change', ({ target }) => newGame({ size: Number(target.value) }));
byId('play-variant').addEventListener('change', ({ target }) => newGame({ variant: target.value }));
byId('play-side').addEventListener('change', ({ target }) => newGame({ side: target.value }));
byId('play-level').addEventListener('change', ({ target }) => set('play', { level: target.value || null }));
byId('show-hints').addEventListener('change', ({ target }) => set('play', { showsHints: target.checked }));
