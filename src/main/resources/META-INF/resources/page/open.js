// Opening a file in any of four ways. It gives the state two parts:
//
//   file     name, bytes, isText (pasted, and so decoded already), and the charset that the user chose
//   review   game, path and node: the place on the board, and isPointed if a diagnostic led there
//            showsNumbers, showsCount, isDownloaded
//            edits: by game, the variant, komi and deadStones that the user chose

import { Failure, getExample } from './api.js';
import { byId } from './dom.js';
import { atOpening } from './game.js';
import { update } from './store.js';

const encode = (text) => new TextEncoder().encode(text);

function open(name, readBytes, isText) {
  update(async (state) => {
    const bytes = await readBytes();
    if (bytes.length === 0) {
      throw new Failure({ code: 'empty-file' });
    }
    const file = { name, bytes, isText, charset: isText ? 'UTF-8' : null };
    return atOpening({ ...state, view: 'check', file, review: { edits: {}, showsNumbers: false } }, 1);
  }, () => showPasteForm(false));
}

const openFile = (chosen) => open(chosen.name, () => bytesOf(chosen), false);

const openText = (text) => open('game.sgf', () => encode(text), true);

const openExample = (name) => open(name, async () => encode(await getExample(name)), false);

/** A dropped folder looks like a file until it is read. */
async function bytesOf(chosen) {
  try {
    return new Uint8Array(await chosen.arrayBuffer());
  } catch {
    throw new Failure({ code: 'unreadable-file' });
  }
}

function showPasteForm(isShown) {
  byId('paste-form').hidden = !isShown;
  byId('show-paste').ariaExpanded = String(isShown);
  if (isShown) {
    byId('pasted').focus();
  } else {
    byId('pasted').blur();
  }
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
byId('close').addEventListener('click', () => update((state) => ({ ...state, file: null, review: null })));
byId('show-paste').addEventListener('click', () => showPasteForm(byId('paste-form').hidden));
byId('paste-form').addEventListener('submit', (event) => {
  event.preventDefault();
  openText(byId('pasted').value);
});
document.addEventListener('paste', ({ target, clipboardData }) => {
  if (!target.matches('textarea, input[type="text"]')) {
    receive(clipboardData);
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
  receive(event.dataTransfer);
});
