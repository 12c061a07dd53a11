// The verdict on the file, and each diagnostic with its place in the game and what can be done about it here.

import { byId, element, whenChanged } from './dom.js';
import { atOpening, editedValidation, validation } from './game.js';
import { showMove } from './navigation.js';
import { settingOf } from './remedies.js';
import { showSource } from './source.js';
import { update } from './store.js';
import { lineName } from './tree.js';
import { listed, say } from './wording.js';

/** A game whose rules or komi the user chose is judged by those, and the others by their own. */
export async function loadReport(state) {
  const edited = Object.entries(state.review.edits).filter(([, { variant, komi }]) => variant || komi).map(([game]) => Number(game));
  const replies = await Promise.all([validation(state), ...edited.map((game) => editedValidation(state, game))]);
  const diagnostics = replies
    .flatMap((reply, index) => reply.diagnostics.filter(({ game }) => edited.indexOf(game) + 1 === index))
    .sort((a, b) => a.line - b.line || a.column - b.column);
  const has = (severity) => diagnostics.some((diagnostic) => diagnostic.severity === severity);
  const isFaulty = edited.length === 0 ? !replies[0].valid : has('error');
  return { ...replies[0], replies, diagnostics, verdict: isFaulty ? 'faulty' : (has('warning') ? 'warned' : 'sound') };
}

export function drawReport({ state, report, wording }) {
  whenChanged(byId('source'), [wording, ...report.replies], () => {
    Object.assign(byId('verdict'), { className: report.verdict, textContent: say(`report.${report.verdict}`) });
    byId('file-facts').textContent = listed(state.file.name, report.format?.toUpperCase(), report.charset);
    showSource(byId('source'), state.file.bytes, report, (diagnostic) => note(diagnostic, state.file, report.games.length > 1));
  });
}

/** A move is placed by its game, variation and number; anything else only by what is not plain anyway. */
export function placeInWords({ game, path, move }, isCollection) {
  return listed(
    game && (move || isCollection) && say('game.number', { game }),
    (move || path.length > 0) && lineName(path),
    move && say('line.move', { move }));
}

function note(diagnostic, file, isCollection) {
  const { severity, code, message, game } = diagnostic;
  const place = placeInWords(diagnostic, isCollection);
  const control = settingOf(code)?.control;
  const isOffered = control && (control === 'charset' ? !file.isText : game);
  const action = (name, onclick) => element('button', { className: `link ${name}`, onclick }, say(`report.${name}`));
  const paragraph = element('p', { className: `note ${severity}`, dir: 'auto' },
    element('strong', {}, say(`severity.${severity}`)), ' ', message, ' ',
    place && element('span', { className: 'place' }, place),
    place && action('show-move', () => showMove(diagnostic)),
    isOffered && action(`change-${control}`, () => offer(control, game)));
  paragraph.dataset.code = code;
  return paragraph;
}

/** The rules and komi belong to a game, so the diagnostic's game is chosen first. */
function offer(control, game) {
  update((state) => (control === 'charset' || game === state.review.game ? state : atOpening(state, game)), () => byId(control).focus());
}
