// The game on the practice board. The page holds only the list of moves; the referee judges each, and is the opponent.

import { get, postJson } from './api.js';
import { pauseBeforeAnswer } from './board.js';
import { groupAt, toggled } from './groups.js';
import { COUNT_MARKS } from './score.js';
import { withFields } from './store.js';

const COMPUTERS_VARIANTS = ['atari-go', 'capture-3', 'basic'];
const COLORS = ['black', 'white'];

/**
 * `level` is the computer's, or null for two people, and `side` the colour that plays against it. `refused` is the move
 * just tried in vain, `deadStones` are the players' own marks, `asked` is the stone that they marked last, and
 * `replaced` is the game before a new one was begun.
 */
export const FIRST_GAME = {
  variant: 'atari-go',
  size: 9,
  moves: [],
  refused: null,
  deadStones: null,
  asked: null,
  replaced: null,
  level: 'gentle',
  side: 'black',
  showsHints: true,
};

export const computerPlays = (variant) => COMPUTERS_VARIANTS.includes(variant);

export const hasComputer = ({ level, variant }) => level !== null && computerPlays(variant);

const isComputers = (play, index) => hasComputer(play) && COLORS[index % 2] !== play.side;

export const isComputersTurn = (play) => isComputers(play, play.moves.length);

export const lastOwnMove = (play) => play.moves.findLastIndex((move, index) => !isComputers(play, index));

export const isOver = ({ status }) => status !== 'playing';

const isCounted = (reply) => isOver(reply) && !reply.outcome;

const request = ({ lang, play: { variant, size, moves } }) => ({ lang, variant, size, moves });

const replay = (state) => postJson('replay', { ...request(state), include: ['hints'] });

const ownCount = (state) => postJson('score', request(state));

const groupsOf = async (state) => (await postJson('score', { ...request(state), include: ['groups'] })).groups;

const suggestion = async (state) =>
  (await postJson('replay', { ...request(state), level: state.play.level, include: ['suggestion'] })).suggestion;

const withMoves = (state, moves) => withFields(state, 'play', { moves, refused: null, deadStones: null, asked: null });

const withMove = (state, move) => withMoves(state, [...state.play.moves, move]);

export async function loadGame(state) {
  const { variant, refused, deadStones, asked } = state.play;
  const reply = await replay(state);
  const counted = { ...request(state), deadStones };
  const [{ variants }, rules, answered, refusal, count, isEarly, groups] = await Promise.all([
    get('variants', { lang: state.lang }),
    get(`variants/${variant}/rules`, { lang: state.lang }),
    lastAnswer(state),
    refused && replay(withMove(state, refused)),
    isCounted(reply) && postJson('score', counted),
    hasPassedEarly(state, reply),
    asked ? groupsOf(state) : [],
  ]);
  // Territory drawn on an open board would be a guess, so only what is open is shown there.
  const show = isEarly ? ['doubts'] : (count ? COUNT_MARKS : null);
  const svg = await postJson('diagram', { ...counted, show });
  return { variants, reply, rules, answered, refusal: refusal?.violations[0].message, count, isEarly, group: groupAt(groups, asked), svg };
}

/** Whether a person's last move was a pass, although points are still open. */
async function hasPassedEarly(state, reply) {
  const { play } = state;
  const isWaiting = !isOver(reply) && isComputersTurn(play);
  if (reply.outcome || isWaiting || play.deadStones || play.moves[lastOwnMove(play)] !== 'pass') {
    return false;
  }
  const { noResult, score } = await ownCount(state);
  return noResult?.code === 'unfinished' && score.doubts.length > 0;
}

/** The computer's last move and its reason, unless a person or another level made that move. */
async function lastAnswer(state) {
  const { moves } = state.play;
  const before = withMoves(state, moves.slice(0, -1));
  const found = moves.length > 0 && isComputersTurn(before.play) && (await suggestion(before));
  return found && found.point === moves.at(-1) && found.point !== 'pass' ? found : null;
}

export async function answer(state) {
  if (!isComputersTurn(state.play) || isOver(await replay(state))) {
    return state;
  }
  const [found] = await Promise.all([suggestion(state), pauseBeforeAnswer()]);
  return withMove(state, found.point);
}

/** A click plays the point, or on the counted board marks its group dead or alive. */
export async function touch(state, point) {
  if (!isCounted(await replay(state))) {
    return tryMove(state, point);
  }
  const [{ score }, groups] = await Promise.all([ownCount(state), groupsOf(state)]);
  // Until the game is finished, a click on an empty point is the wish to play on there.
  if (await hasPassedEarly(state, await replay(state))) {
    return groupAt(groups, point) ? withFields(state, 'play', { asked: point }) : tryMove(playOn(state), point);
  }
  const deadStones = toggled(state.play.deadStones ?? score.deadStones, groups, point);
  return deadStones ? withFields(state, 'play', { deadStones, asked: point }) : state;
}

/** `move` is a point, `pass` or `resign`. */
export async function tryMove(state, move) {
  if (isComputersTurn(state.play) && !isOver(await replay(state))) {
    return state;
  }
  const played = withMove(state, move);
  return (await replay(played)).legal ? played : withFields(state, 'play', { refused: move });
}

/** Takes back the player's last move and any answer to it. */
export function takeBack(state) {
  const own = lastOwnMove(state.play);
  return own >= 0 ? withMoves(state, state.play.moves.slice(0, own)) : state;
}

/** Takes back the passes of the people, so that the first of them to pass is to move again. */
export function playOn(state) {
  const { moves } = state.play;
  if (hasComputer(state.play)) {
    return moves[lastOwnMove(state.play)] === 'pass' ? takeBack(state) : state;
  }
  return withMoves(state, moves.slice(0, moves.findLastIndex((move) => move !== 'pass') + 1));
}

/** The game that a new one replaces is kept whole, with its opponent, unless the player had not moved in it. */
export function newGame(state, changes) {
  const { variant, size, moves, deadStones, level, side } = state.play;
  const replaced = lastOwnMove(state.play) >= 0 ? { variant, size, moves, deadStones, level, side } : state.play.replaced;
  return withFields(withMoves(state, []), 'play', { ...changes, replaced });
}

export function resumeReplaced(state) {
  const { replaced } = state.play;
  return replaced ? withFields(newGame(state, {}), 'play', { ...replaced, replaced: null }) : state;
}
