// Opening a file in any of four ways, its report, and the clean copy.

import { attempt, getExample, latestOnly, postFile } from './api.js';
import { byId, element, fill } from './dom.js';
import { closeGame, countedSgf, goToMove, openGame } from './review.js';
import { showSource } from './source.js';
import { say } from './wording.js';

const nextValidation = latestOnly();
let file = null;

export async function showCheck() {
  if (file) {
    await validate();
  }
}

function open(name, readBytes, charset) {
  location.hash = 'check';
  attempt(async () => {
    file = null;
    closeGame();
    byId('report').hidden = byId('game-choice').hidden = true;
    file = { name, bytes: await readBytes(), charset, game: 1 };
    await validate();
  });
}

const openFile = (chosen) => open(chosen.name, () => chosen.arrayBuffer(), null);

// Pasted text is decoded already, whatever its CA says.
const openText = (text) => open('game.sgf', () => new TextEncoder().encode(text), 'UTF-8');

const openExample = (name) => open(name, async () => new TextEncoder().encode(await getExample(name)), null);

async function validate() {
  const validation = await postFile('validate', file, {}, nextValidation());
  showReport(validation);
  showGameChoice(validation.games);
  if (validation.games.length > 0) {
    await openGame(file, file.game);
  }
}

function showReport(validation) {
  const { valid, diagnostics, charset, games } = validation;
  const warned = diagnostics.some((diagnostic) => diagnostic.severity === 'warning');
  const verdict = valid ? (warned ? 'warned' : 'sound') : 'faulty';
  Object.assign(byId('verdict'), { className: verdict, textContent: say(`report.${verdict}`) });
  byId('file-facts').textContent = [file.name, charset].filter(Boolean).join(' · ');
  byId('download').hidden = games.length === 0;
  showSource(byId('source'), file.bytes, validation, showMoveAction);
  byId('report').hidden = false;
  byId('opener').classList.add('compact');
  byId('view-check').classList.toggle('report-first', !valid);
}

function showMoveAction({ game, path, move }) {
  const isOnMainLine = move > 0 && (path ?? []).every((child) => child === 1);
  if (!isOnMainLine) {
    return null;
  }
  return () => attempt(async () => {
    await chooseGame(game);
    goToMove(move);
    byId('game').scrollIntoView({ block: 'nearest' });
  });
}

function showGameChoice(games) {
  fill(byId('game-choice'), games.map(({ game, black, white }) =>
    element('option', { value: game }, `${game}. ${black ?? '?'} – ${white ?? '?'}`)));
  Object.assign(byId('game-choice'), { value: file.game, hidden: games.length < 2 });
}

async function chooseGame(number) {
  file.game = byId('game-choice').value = number;
  await openGame(file, number);
}

/** A counted file holds one game, so a collection is written whole and without a count. */
async function download() {
  const chosen = file;
  const counted = byId('game-choice').length === 1 ? await countedSgf() : null;
  const sgf = counted ?? (await postFile('validate', chosen, { include: 'sgf' })).sgf;
  const href = URL.createObjectURL(new Blob([sgf], { type: 'application/x-go-sgf' }));
  element('a', { href, download: `${chosen.name.replace(/\.[^.]*$/, '')}-clean.sgf` }).click();
  URL.revokeObjectURL(href);
}

function showPasteForm(isShown) {
  byId('paste-form').hidden = !isShown;
  byId('show-paste').ariaExpanded = String(isShown);
  byId(isShown ? 'pasted' : 'show-paste').focus();
}

function receive(transfer) {
  const text = transfer.getData('text/plain');
  if (transfer.files.length > 0) {
    openFile(transfer.files[0]);
  } else if (text.trim()) {
    openText(text);
  }
}

byId('choose').addEventListener('click', () => byId('file').click());
byId('file').addEventListener('change', ({ target }) => {
  openFile(target.files[0]);
  // Choosing the same file again, after editing it, must count as a change.
  target.value = '';
});
byId('example-game').addEventListener('click', () => openExample('finished-game.sgf'));
byId('example-faults').addEventListener('click', () => openExample('faulty-file.sgf'));
byId('game-choice').addEventListener('change', ({ target }) => attempt(() => chooseGame(Number(target.value))));
byId('download').addEventListener('click', () => attempt(download));
byId('show-paste').addEventListener('click', () => showPasteForm(byId('paste-form').hidden));
byId('paste-form').addEventListener('submit', (event) => {
  event.preventDefault();
  showPasteForm(false);
  openText(byId('pasted').value);
});
document.addEventListener('paste', (event) => event.target !== byId('pasted') && receive(event.clipboardData));
document.addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dropping');
});
document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
document.addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dropping');
  receive(event.dataTransfer);
});
