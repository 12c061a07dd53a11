// The clean file, with the user's marks and settings in it, and a word on all that it lacks or could not mend.

import { asFile, postFile } from './api.js';
import { byId, element, fill, onSingleClick, whenChanged } from './dom.js';
import { cleanGames, editOf, gameOf, gameOptions, isEdited, validation } from './file.js';
import { countOf } from './game.js';
import { isAnswered, isLeftOutOrGuessed, losesMoves } from './remedies.js';
import { loadReport, placeInWords } from './report.js';
import { update, withFields } from './store.js';
import { say } from './wording.js';

const SIGNS_OF_A_CUT = ['truncated', 'missing-parenthesis'];
const REPLACEMENT_CHARACTER = '\uFFFD';
const MAX_FAULTS_LISTED = 10;

let written = null;
let isAskedFor = false;

/** The download is worked out once, and not again for each step that follows it. */
export async function loadDownload(state) {
  const [reply, { edits }] = [await validation(state), state.review];
  if (written?.reply !== reply || written.edits !== edits) {
    written = { reply, edits, download: await write(state) };
  }
  return written.download;
}

/** Gives the file's `text`, the `faults` that are left in it or have lost it something, and the `doubts` about the rest. */
async function write(state) {
  const [report, games] = await Promise.all([loadReport(state), writtenGames(state)]);
  const text = `${games.join('\n')}\n`;
  const after = await postFile('validate', asFile(text), { lang: state.lang });
  // The clean file repeats what its source lost, which is told here in the source's own words.
  const isRepeated = (fault) => losesMoves(fault) || isLeftOutOrGuessed(fault);
  const isNews = (fault) => fault.severity !== 'info' && !isRepeated(fault) && !isAnswered(fault, editOf(state, fault.game));
  const left = after.diagnostics.filter(isNews);
  const isLeft = ({ code, game }) => left.some((other) => other.code === code && other.game === game);
  const lost = report.diagnostics.filter((fault) => fault.severity === 'error' && !isLeft(fault));
  return {
    text,
    faults: [...lost, ...left],
    doubts: report.diagnostics.filter(isLeftOutOrGuessed),
    isCut: report.diagnostics.some(({ code }) => SIGNS_OF_A_CUT.includes(code)),
    isGarbled: text.includes(REPLACEMENT_CHARACTER),
    isCollection: games.length > 1,
  };
}

/** A single game gets its result. In a collection, only the games that the user changed do. */
async function writtenGames(state) {
  const games = await cleanGames(state);
  return Promise.all(games.map(({ text }, index) =>
    (games.length === 1 || isEdited(editOf(state, index + 1)) ? writtenGame(state, index + 1, text) : text)));
}

/** A count goes into the file only if it is the result or holds the user's marks. An estimate would come back as the record's word. */
async function writtenGame(state, number, plain) {
  const [game, count] = await Promise.all([gameOf(state, number), countOf(state, number)]);
  if (!game) {
    return plain;
  }
  const isKept = count && (count.reply.result || editOf(state, number).deadStones);
  const options = isKept ? count.options : gameOptions(state, number);
  return (await postFile(isKept ? 'score' : 'replay', game.clean.file, { ...options, include: 'sgf' })).sgf.trim();
}

export function drawDownload({ games, download }) {
  byId('download').hidden = games.length === 0;
  byId('downloaded').hidden = !download;
  whenChanged(byId('downloaded'), [download], () => download && drawOutcome(download));
}

function drawOutcome({ faults, doubts, isCut, isGarbled, isCollection }) {
  const stressed = (key) => element('p', {}, element('strong', {}, say(key)));
  byId('downloaded').className = faults.length + doubts.length > 0 || isCut || isGarbled ? 'notice' : 'notice good';
  fill(byId('downloaded'),
    element('p', {}, say('download.saved')),
    isCut && stressed('download.cut'),
    isGarbled && stressed('download.garbled'),
    listOf(say('download.not-repaired'), faults, isCollection),
    listOf(say('download.keep-original'), doubts, isCollection));
}

function listOf(title, diagnostics, isCollection) {
  const more = diagnostics.length - MAX_FAULTS_LISTED;
  return diagnostics.length > 0 && [
    element('p', {}, title),
    element('ul', {}, diagnostics.slice(0, MAX_FAULTS_LISTED).map((each) =>
      element('li', {}, each.message, ' ', element('span', { className: 'place' }, placeInWords(each, isCollection))))),
    more > 0 && element('p', {}, say('report.omitted', { count: more })),
  ];
}

/** However often the button was pressed while the file was being written, it is saved once. */
function saveFile({ state, download }) {
  if (!isAskedFor) {
    return;
  }
  isAskedFor = false;
  const href = URL.createObjectURL(new Blob([download.text], { type: 'application/x-go-sgf' }));
  element('a', { href, download: `${state.file.name.replace(/\.[^.]*$/, '')}-clean.sgf` }).click();
  URL.revokeObjectURL(href);
  byId('downloaded').scrollIntoView({ block: 'nearest' });
}

onSingleClick(byId('download'), () => {
  isAskedFor = true;
  update((state) => withFields(state, 'review', { isDownloaded: true }), saveFile);
});
