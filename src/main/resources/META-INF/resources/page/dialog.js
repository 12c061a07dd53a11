// A question before something is thrown away.

import { byId, element, fill } from './dom.js';

/** Runs `action` if the user agrees. `sentences` may hold empty ones, which are left out. */
export function askFirst(sentences, agreement, action) {
  fill(byId('dialog-text'), sentences.filter(Boolean).map((sentence) => element('p', {}, sentence)));
  byId('agree').textContent = agreement;
  byId('agree').onclick = () => {
    byId('dialog').close();
    action();
  };
  byId('dialog').showModal();
}

byId('decline').addEventListener('click', () => byId('dialog').close());
