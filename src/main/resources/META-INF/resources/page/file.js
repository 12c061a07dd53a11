// The open file. It is sent whole only to be validated. That gives its games as clean SGF, and from then on the page
// sends one game, or one line of it, so that a step costs the same in a file of any size.

import { asFile, postFile } from './api.js';
import { endOf, lineText, parseNodes, splitGames } from './sgf.js';
import { withFields } from './store.js';

const gamesOfReplies = new WeakMap();

/** One game of the clean file. Its parts are made when they are first needed. */
class CleanGame {
  #file = null;
  #nodes = null;
  #lines = new Map();

  constructor(text) {
    this.text = text;
  }

  get file() {
    return (this.#file ??= asFile(this.text));
  }

  get nodes() {
    return (this.#nodes ??= parseNodes(this.text));
  }

  /** One line as a file of its own. */
  line(path) {
    const end = endOf(this.nodes[0], path);
    if (!this.#lines.has(end)) {
      this.#lines.set(end, asFile(lineText(end)));
    }
    return this.#lines.get(end);
  }
}

export const validation = ({ file, lang }) => postFile('validate', file, { lang, include: 'sgf' });

export async function cleanGames(state) {
  const reply = await validation(state);
  if (!gamesOfReplies.has(reply)) {
    gamesOfReplies.set(reply, splitGames(reply.sgf ?? '').map((text) => new CleanGame(text)));
  }
  return gamesOfReplies.get(reply);
}

/** A game with the `summary` that validation gave of it, or null if it has no board to be shown on. */
export async function gameOf(state, number = state.review.game) {
  const summary = (await validation(state)).games[number - 1];
  return summary?.width ? { summary, clean: (await cleanGames(state))[number - 1] } : null;
}

/** The variant, komi and deadStones that the user chose for a game. */
export const editOf = ({ review }, game = review.game) => review.edits[game] ?? {};

export const isEdited = (edit) => Object.values(edit).some((value) => value !== null);

export function withEdit(state, fields) {
  const { edits, game } = state.review;
  return withFields(state, 'review', { edits: { ...edits, [game]: { ...edits[game], ...fields } }, isDownloaded: false });
}

/** The options of every request about a game. */
export function gameOptions(state, game = state.review.game) {
  const { variant, komi } = editOf(state, game);
  return { lang: state.lang, variant, komi, onIllegal: 'continue' };
}
