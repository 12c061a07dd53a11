// The clean file, with the user's marks and settings in it, and a word on what it could not mend.

import { postFile } from './api.js';
import { byId, element, fill, whenChanged } from './dom.js';
import { cleanFile, countOf, editOf, validation } from './game.js';
import { loadReport, placeInWords } from './report.js';
import { update, withFields } from './store.js';
import { say } from './wording.js';

const VALUE_OR_PARENTHESIS = /\[[^\]\\]*(?:\\.[^\]\\]*)*]|[()]/gs;
const SIGNS_OF_A_CUT = ['truncated', 'missing-parenthesis'];
const MAX_FAULTS_LISTED = 10;

const written = new Map();

/** Gives the file's `text`, and the `faults` that are left in it or have lost it something. */
export async function loadDownload(state) {
  const [report, games] = await Promise.all([loadReport(state), writtenGames(state)]);
  const text = `${games.join('\n')}\n`;
  if (!written.has(text)) {
    written.clear();
    written.set(text, { bytes: new TextEncoder().encode(text), charset: null });
  }
  const after = await postFile('validate', written.get(text), { lang: state.lang });
  const left = after.diagnostics.filter(({ severity }) => severity !== 'info');
  const isLeft = ({ code, game }) => left.some((other) => other.code === code && other.game === game);
  const lost = report.diagnostics.filter((fault) => fault.severity === 'error' && !isLeft(fault));
  const isCut = report.diagnostics.some(({ code }) => SIGNS_OF_A_CUT.includes(code));
  return { text, after, faults: [...lost, ...left], isCut };
}

/** A single game gets its count as shown. In a collection, only the games that the user changed do. */
async function writtenGames(state) {
  const { games } = await validation(state);
  const { text } = await cleanFile(state);
  const isEdited = (game) => Object.values(editOf(state, game)).some((value) => value !== null);
  return Promise.all(gamesOf(text).map(async (plain, index) => {
    const count = games.length === 1 || isEdited(index + 1) ? await countOf(state, index + 1) : null;
    return count ? (await postFile('score', state.file, { ...count.options, include: 'sgf' })).sgf.trim() : plain;
  }));
}

/** Splits a clean collection, in which every bracket and parenthesis has its partner. */
function gamesOf(text) {
  const games = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(VALUE_OR_PARENTHESIS)) {
    if (token === '(' && depth++ === 0) {
      start = index;
    } else if (token === ')' && --depth === 0) {
      games.push(text.slice(start, index + 1));
    }
  }
  return games;
}

export function drawDownload({ games, download, wording }) {
  byId('download').hidden = games.length === 0;
  byId('downloaded').hidden = !download;
  whenChanged(byId('downloaded'), [download?.after, wording], () => download && drawFaults(download));
}

function drawFaults({ after, faults, isCut }) {
  const more = faults.length - MAX_FAULTS_LISTED;
  byId('downloaded').className = faults.length > 0 || isCut ? 'notice' : 'notice good';
  fill(byId('downloaded'),
    element('p', {}, say('download.saved')),
    isCut && element('p', {}, element('strong', {}, say('download.cut'))),
    faults.length > 0 && element('p', {}, say('download.not-repaired')),
    element('ul', {}, faults.slice(0, MAX_FAULTS_LISTED).map((fault) =>
      element('li', {}, fault.message, ' ', element('span', { className: 'place' }, placeInWords(fault, after.games.length > 1))))),
    more > 0 && element('p', {}, say('report.omitted', { count: more })));
}

function saveFile({ state, download }) {
  const href = URL.createObjectURL(new Blob([download.text], { type: 'application/x-go-sgf' }));
  element('a', { href, download: `${state.file.name.replace(/\.[^.]*$/, '')}-clean.sgf` }).click();
  URL.revokeObjectURL(href);
  byId('downloaded').scrollIntoView({ block: 'nearest' });
}

byId('download').addEventListener('click', () => update((state) => withFields(state, 'review', { isDownloaded: true }), saveFile));
