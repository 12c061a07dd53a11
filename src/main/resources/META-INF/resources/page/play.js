// The view of the practice board: whose turn it is, what to do next, and the choice of game.

import { get } from './api.js';
import { Board } from './board.js';
import { byId, element, fill, fillSelect, onSingleClick, tell, whenChanged } from './dom.js';
import { groupSigns, showGroup } from './groups.js';
import {
  answer, computerPlays, FIRST_GAME, hasComputer, isComputersTurn, isOver, lastOwnMove, loadGame, newGame, playOn,
  resumeReplaced, takeBack, touch, tryMove,
} from './practice.js';
import { reasonInWords, resultInWords } from './result.js';
import { showPlayers, showScore } from './score.js';
import { currentState, set, update } from './store.js';
import { say } from './wording.js';

export const playView = { empty: { play: FIRST_GAME }, enter, load: loadGame, draw, followUp };

const board = new Board(byId('play-board'), (point) => onShownPosition((state) => touch(state, point)));

/** The address `#play/basic` goes on with the game if it is one of basic Go, and otherwise begins one. */
async function enter(state, variant) {
  const { variants } = await get('variants', { lang: state.lang });
  return variant !== state.play.variant && variants.some(({ id }) => id === variant) ? newGame(state, { variant }) : state;
}

function draw(scene) {
  const { state: { play }, reply, count, isEarly, group, svg, wording } = scene;
  const isOpen = !isOver(reply) && !isComputersTurn(play);
  const hints = isOpen && play.showsHints ? reply.hints : [];
  const isScored = count && !isEarly;
  const mode = isScored ? 'count' : (isOpen ? reply.position.toPlay : 'view');
  board.draw(svg, play.size, mode, [...hints.map(({ point }) => [point, 'hint']), ...groupSigns(group)]);
  drawTurn(scene);
  drawButtons(scene, isOpen);
  drawAdvice(scene, isOpen, hints);
  drawChoices(scene);
  showGroup(byId('play-group'), group, play.asked);
  byId('play-score').hidden = !isScored;
  whenChanged(byId('play-score'), [count, wording], () =>
    count && showScore(byId('play-score'), count, play.deadStones && (() => set('play', { deadStones: null, asked: null }))));
}

function drawTurn({ state: { play }, reply, count, isEarly }) {
  const { outcome, position } = reply;
  const nameOf = (color) => say(color === play.side ? 'play.you' : 'play.computer');
  const names = hasComputer(play) ? { black: nameOf('black'), white: nameOf('white') } : null;
  if (isOver(reply)) {
    tell(byId('turn'), isEarly ? say('play.unfinished') : resultInWords(count || reply));
    byId('turn').className = `turn ${(!isEarly && (outcome?.winner ?? count.winner)) || ''}`;
  } else {
    tell(byId('turn'), say(`play.${position.toPlay}-to-play`));
    byId('turn').className = `turn ${position.toPlay}`;
  }
  showPlayers(byId('play-players'), names, position.prisoners);
}

/** The buttons keep their look while the computer thinks, so that they neither flicker nor lose the focus. */
function drawButtons({ state: { play }, variants, reply, count, isEarly }, isOpen) {
  const canEnd = isOpen && play.moves.at(-1) === 'pass';
  const canPlayOn = isEarly || Boolean(count && !count.result);
  const hasMoved = lastOwnMove(play) >= 0;
  byId('pass').hidden = isOver(reply) || canEnd || variants.find(({ id }) => id === play.variant).counting === 'none';
  byId('end').hidden = !canEnd;
  byId('play-on').hidden = !canPlayOn;
  byId('again').hidden = !isOver(reply);
  byId('again').classList.toggle('primary', !canPlayOn);
  byId('undo').hidden = canPlayOn;
  byId('undo').disabled = !hasMoved;
  byId('resign').hidden = isOver(reply);
  byId('resign').disabled = !hasMoved;
  byId('resume').hidden = hasMoved || !play.replaced;
  byId('restart').disabled = play.moves.length === 0;
}

function drawAdvice({ state: { play }, reply, count, isEarly, answered, refusal, wording }, isOpen, hints) {
  const item = (className, ...text) => element('li', { className }, ...text);
  tell(byId('refusal'), refusal);
  whenChanged(byId('hints'), [reply, count, isEarly, answered, isOpen, play.showsHints, wording], () => fill(byId('hints'),
    isEarly && item('open', say('play.still-open')),
    isOpen && play.moves.at(-1) === 'pass' && item('', say('play.passed')),
    reply.outcome?.reason === 'no-legal-move' && item('', stuckInWords(play, reply.position.toPlay)),
    count && !isEarly && (count.noResult ? item('open', reasonInWords(count)) : item('', say('play.counting'))),
    hints.map(({ message }) => item('hint', message)),
    answered && item('answer', say('play.answer', answered), ' ', play.showsHints && answered.message)));
}

const stuckInWords = (play, loser) => say(hasComputer(play) && loser !== play.side ? 'play.no-legal-move' : `play.${loser}-stuck`);

function drawChoices({ state: { play }, variants, rules }) {
  fillSelect(byId('play-variant'), variants.map(({ id, title }) => [id, title]), play.variant);
  byId('play-size').value = play.size;
  Object.assign(byId('play-level'), { value: hasComputer(play) ? play.level : '', disabled: !computerPlays(play.variant) });
  Object.assign(byId('play-side'), { value: play.side, disabled: !hasComputer(play) });
  byId('no-computer').hidden = computerPlays(play.variant);
  byId('show-hints').checked = play.showsHints;
  byId('play-goal').textContent = rules.sections.find(({ id }) => id === 'goal').text.split('\n\n').at(-1);
  byId('play-rules').href = `#rules/${play.variant}`;
}

function followUp({ state, reply }) {
  return !isOver(reply) && isComputersTurn(state.play) ? answer : null;
}

/** Two people's quick clicks are all played. Against the computer, a click made before its answer was seen is not. */
function onShownPosition(change) {
  const seen = currentState().play.moves;
  update((state) => (hasComputer(state.play) && state.play.moves !== seen ? state : change(state)));
}

/** A pass or a resignation counts once, however often its button is pressed before the board has changed. */
function onMoveButton(id, move) {
  onSingleClick(byId(id), () => {
    const seen = currentState().play.moves;
    update((state) => (state.play.moves === seen ? tryMove(state, move) : state));
  });
}

const begin = (changes, afterwards) => update((state) => newGame(state, changes), afterwards);

onMoveButton('pass', 'pass');
onMoveButton('end', 'pass');
onMoveButton('resign', 'resign');
onSingleClick(byId('play-on'), () => update(playOn));
onSingleClick(byId('again'), () => begin({}));
byId('undo').addEventListener('click', () => update(takeBack));
byId('resume').addEventListener('click', () => update(resumeReplaced));
byId('restart').addEventListener('click', () => begin({}, () => scrollTo(0, 0)));
byId('play-size').addEventListener('change', ({ target }) => begin({ size: Number(target.value) }));
byId('play-variant').addEventListener('change', ({ target }) => begin({ variant: target.value }));
byId('play-side').addEventListener('change', ({ target }) => begin({ side: target.value }));
byId('play-level').addEventListener('change', ({ target }) => set('play', { level: target.value || null }));
byId('show-hints').addEventListener('change', ({ target }) => set('play', { showsHints: target.checked }));
