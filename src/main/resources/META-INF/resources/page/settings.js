// The charset of the file, and the rules and komi of the chosen game, where the user knows better than the file.

import { byId, fillSelect } from './dom.js';
import { editOf, withEdit } from './file.js';
import { atOpening } from './opening.js';
import { update, withFields } from './store.js';
import { number, say } from './wording.js';

/** Each with a language that is written in it, which is what a player knows. */
const CHARSETS = {
  'UTF-8': null,
  GB18030: 'zh-Hans',
  Big5: 'zh-Hant',
  Shift_JIS: 'ja',
  'EUC-JP': 'ja',
  'EUC-KR': 'ko',
  'windows-1252': 'de fr es',
  'windows-1250': 'pl cs hu',
  'ISO-8859-2': 'pl cs hu',
  'windows-1251': 'ru uk',
  'KOI8-R': 'ru',
};

/** The page may be drawn at any time, as when the graph arrives, and must not wipe out a komi that is half typed. */
let isTypingKomi = false;

export function drawSettings({ state, games, variants, wording }) {
  const { variant, komi } = editOf(state);
  const recorded = games[state.review.game - 1];
  const automatic = ['', say('settings.automatic')];
  const languages = new Intl.DisplayNames([wording.lang], { type: 'language' });
  const title = (charset, tags) => (tags ? `${charset} – ${tags.split(' ').map((tag) => languages.of(tag)).join(', ')}` : charset);
  const charsets = Object.entries(CHARSETS).map(([charset, tags]) => [charset, title(charset, tags)]);
  const counted = variants.filter(({ counting }) => counting !== 'none').map(({ id, title: name }) => [id, name]);
  fillSelect(byId('charset'), [automatic, ...charsets], state.file.charset ?? '');
  fillSelect(byId('variant'), [automatic, ...counted], variant ?? '');
  byId('komi').placeholder = number(recorded?.komi ?? '');
  if (!isTypingKomi) {
    byId('komi').value = number(komi ?? '');
  }
  byId('charset').disabled = state.file.isText;
  byId('variant').disabled = byId('komi').disabled = !recorded?.width;
}

byId('variant').addEventListener('change', ({ target: { value } }) => update((state) => withEdit(state, { variant: value || null })));

byId('komi').addEventListener('input', () => { isTypingKomi = true; });
byId('komi').addEventListener('blur', () => { isTypingKomi = false; });
byId('komi').addEventListener('change', ({ target: { value } }) => {
  isTypingKomi = false;
  // A keyboard may give a decimal comma, full-width digits or a true minus sign.
  const komi = value.normalize('NFKC').replace(/[,。]/, '.').replace('−', '-').trim();
  update((state) => withEdit(state, { komi: komi || null }));
});

// Another charset can move the ends of values, and so give another tree.
byId('charset').addEventListener('change', ({ target: { value } }) => update((state) => {
  const reread = withFields(withFields(state, 'file', { charset: value || null }), 'review', { isDownloaded: false, places: {} });
  return atOpening(reread, state.review.game);
}));
