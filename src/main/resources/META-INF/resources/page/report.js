// The verdict on the file, and each diagnostic with its place in the game and what can be done about it here.

import { postFile } from './api.js';
import { byId, element, whenChanged } from './dom.js';
import { editOf, validation } from './file.js';
import { showFault } from './navigation.js';
import { withGame } from './opening.js';
import { controlFor, isAnswered } from './remedies.js';
import { showSource } from './source.js';
import { update, withFields } from './store.js';
import { lineName } from './tree.js';
import { listed, say } from './wording.js';

/** A game whose rules or komi the user chose is judged by those, and the others by their own. */
export async function loadReport(state) {
  const edited = Object.entries(state.review.edits).filter(([, { variant, komi }]) => variant || komi).map(([game]) => Number(game));
  const replies = await Promise.all([validation(state), ...edited.map((game) => editedValidation(state, game))]);
  const diagnostics = replies
    .flatMap((reply, index) => reply.diagnostics.filter(({ game }) => edited.indexOf(game) + 1 === index))
    .filter((diagnostic) => !isAnswered(diagnostic, editOf(state, diagnostic.game)))
    .sort((a, b) => a.line - b.line || a.column - b.column);
  const has = (severity) => diagnostics.some((diagnostic) => diagnostic.severity === severity);
  const isFaulty = edited.length === 0 ? !replies[0].valid : has('error');
  return { ...replies[0], replies, diagnostics, verdict: isFaulty ? 'faulty' : (has('warning') ? 'warned' : 'sound') };
}

function editedValidation(state, game) {
  const { variant, komi } = editOf(state, game);
  return postFile('validate', state.file, { lang: state.lang, game, variant, komi });
}

export function drawReport({ state, report, wording }) {
  whenChanged(byId('source'), [wording, ...report.replies], () => {
    Object.assign(byId('verdict'), { className: report.verdict, textContent: say(`report.${report.verdict}`) });
    byId('file-facts').textContent = listed(state.file.name, report.format?.toUpperCase(), report.charset);
    showSource(byId('source'), state.file.bytes, report, (diagnostic) => note(diagnostic, state.file, report.games));
  });
}

/** A move is placed by its game, variation and number; anything else only by what is not plain anyway. */
export function placeInWords({ game, path, move }, isCollection) {
  return listed(
    game && (move || isCollection) && say('game.number', { game }),
    path && (move || path.length > 0) && lineName(path),
    move && say('line.move', { move }));
}

function note(diagnostic, file, games) {
  const { severity, code, message, game, path, move } = diagnostic;
  const place = placeInWords(diagnostic, games.length > 1);
  const hasBoard = Boolean(games[game - 1]?.width);
  const control = controlFor(diagnostic);
  const isOffered = control && (control === 'charset' ? !file.isText : hasBoard);
  const action = (name, onclick) => element('button', { className: `link ${name}`, onclick }, say(`report.${name}`));
  const paragraph = element('p', { className: `note ${severity}`, dir: 'auto' },
    element('strong', {}, say(`severity.${severity}`)), ' ', message, ' ',
    place && element('span', { className: 'place' }, place),
    hasBoard && path && move && action('show-move', () => showFault(diagnostic)),
    isOffered && action(`change-${control}`, () => offer(control, game)));
  paragraph.dataset.code = code;
  return paragraph;
}

/** The rules and komi belong to a game, so the diagnostic's game is chosen first. */
function offer(control, game) {
  update(
    async (state) => (control === 'charset' ? state : withFields(await withGame(state, game), 'review', { attempt: null })),
    () => byId(control).focus());
}
