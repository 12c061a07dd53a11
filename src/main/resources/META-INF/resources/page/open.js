// Opening a file in any of four ways, and closing it. It gives the state two parts:
//
//   file     name, bytes, isText (pasted, and so decoded already), the charset that the user chose,
//            and `skipped`, the names of the files that came with it
//   review   game, path and node: the place on the board
//            pointed: the diagnostic that led there; asked: the point whose group was clicked
//            attempt: if the game is being solved as a problem, how far; problem.js describes it
//            showsNumbers, showsCount, showsOwnership, isDownloaded
//            places: by game, where the user left it
//            edits: by game, the variant, komi and deadStones that the user chose

import { asFile, Failure, get, getExample } from './api.js';
import { askFirst } from './dialog.js';
import { byId } from './dom.js';
import { isEdited } from './file.js';
import { atOpening } from './opening.js';
import { currentState, navigate, update } from './store.js';
import { say } from './wording.js';

const hasUnsavedWork = ({ file, review }) => Boolean(file) && !review.isDownloaded && Object.values(review.edits).some(isEdited);

/** Asks before the user's marks are lost. Ctrl+V is easily pressed by mistake, so it asks before any open file is. */
function offer(source, mayBeAccident = false) {
  const state = currentState();
  if (hasUnsavedWork(state) || (state.file && mayBeAccident)) {
    const question = say('open.replace', { name: state.file.name });
    askFirst([question, hasUnsavedWork(state) && say('open.unsaved')], say('open.agree'), () => open(source));
  } else {
    open(source);
  }
}

function open(source) {
  const load = () => update((state) => withFile(state, source), ({ problem }) => {
    showPasteForm(false);
    scrollTo(0, 0);
    byId(problem ? 'problem-turn' : 'slider').focus({ preventScroll: true, focusVisible: false });
  });
  if (currentState().view === 'check') {
    load();
  } else {
    navigate((state) => ({ ...state, view: 'check' }), load);
  }
}

async function withFile(state, { name, read, isText = false, skipped = [] }) {
  const bytes = await read(state);
  if (bytes.length === 0) {
    throw new Failure({ code: 'empty-file' });
  }
  const file = { name, bytes, isText, skipped, charset: isText ? 'UTF-8' : null };
  return atOpening({ ...state, file, review: { edits: {}, places: {}, showsNumbers: false, showsOwnership: false } }, 1);
}

function ofFiles([first, ...others]) {
  return { name: first.name, read: (state) => bytesOf(first, state), skipped: others.map(({ name }) => name) };
}

const ofText = (text) => ({ name: 'game.sgf', read: () => asFile(text).bytes, isText: true });

const ofExample = (name) => ({ name, read: async () => asFile(await getExample(name)).bytes });

async function bytesOf(chosen, { lang }) {
  const { fileBytes } = (await get('variants', { lang })).limits;
  if (chosen.size > fileBytes) {
    throw new Failure({ status: 413, limit: 'fileBytes', maximum: fileBytes });
  }
  try {
    return new Uint8Array(await chosen.arrayBuffer());
  } catch {
    // A dropped folder looks like a file until it is read.
    throw new Failure({ code: 'unreadable-file' });
  }
}

function close() {
  const state = currentState();
  const action = () => update((old) => ({ ...old, file: null, review: null }), () => scrollTo(0, 0));
  if (hasUnsavedWork(state)) {
    askFirst([say('open.close', { name: state.file.name }), say('open.unsaved')], say('close'), action);
  } else {
    action();
  }
}

function showPasteForm(isShown) {
  byId('paste-form').hidden = !isShown;
  byId('show-paste').ariaExpanded = String(isShown);
  if (isShown) {
    byId('pasted').focus();
  }
}

function receive(transfer, mayBeAccident) {
  const text = transfer.getData('text/plain');
  if (transfer.files.length > 0) {
    offer(ofFiles(transfer.files), mayBeAccident);
  } else if (text.trim()) {
    offer(ofText(text), mayBeAccident);
  }
}

byId('choose').addEventListener('click', () => byId('file').click());
byId('file').addEventListener('change', ({ target }) => {
  offer(ofFiles(target.files));
  // Choosing the same file again, after editing it, must count as a change.
  target.value = '';
});
byId('example-game').addEventListener('click', () => offer(ofExample('finished-game.sgf')));
byId('example-problems').addEventListener('click', () => offer(ofExample('problems.sgf')));
byId('example-faults').addEventListener('click', () => offer(ofExample('faulty-file.sgf')));
byId('close').addEventListener('click', close);
byId('show-paste').addEventListener('click', () => showPasteForm(byId('paste-form').hidden));
byId('paste-form').addEventListener('submit', (event) => {
  event.preventDefault();
  offer(ofText(byId('pasted').value));
});
document.addEventListener('paste', ({ target, clipboardData }) => {
  if (!target.matches('textarea, input[type="text"]')) {
    receive(clipboardData, true);
  }
});
// Text or a link that is dragged within the page is no file, and must not replace the open one.
document.addEventListener('dragstart', (event) => event.preventDefault());
document.addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dropping');
});
document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
document.addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dropping');
  receive(event.dataTransfer, false);
});
