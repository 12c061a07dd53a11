// The three views, chosen by the URL's fragment, and the language, kept in its query.

import { attempt, get } from './api.js';
import { showCheck } from './check.js';
import { byId, element, fill, markCurrent } from './dom.js';
import { showPlay } from './play.js';
import { showRules } from './rules.js';
import { language, useWording } from './wording.js';

const VIEWS = { check: showCheck, play: showPlay, rules: showRules };

/** What each view last showed, so that coming back to it asks for nothing again. */
const shown = new Map();

async function showView() {
  const [asked, argument] = location.hash.slice(1).split('/');
  const view = Object.hasOwn(VIEWS, asked) ? asked : 'check';
  for (const name of Object.keys(VIEWS)) {
    byId(`view-${name}`).hidden = name !== view;
  }
  for (const link of byId('tabs').children) {
    markCurrent(link, link.hash === `#${view}`);
  }
  const state = `${language()}/${argument}`;
  if (shown.get(view) !== state) {
    shown.delete(view);
    scrollTo(0, 0);
    await VIEWS[view](argument);
    shown.set(view, state);
  }
}

async function speak(lang) {
  const reply = await get('messages', { lang });
  useWording(reply);
  fill(byId('language'), reply.locales.map(({ lang: tag, name }) =>
    element('option', { value: tag, lang: tag, selected: tag === reply.lang }, name)));
  await showView();
}

byId('language').addEventListener('change', ({ target }) => {
  history.replaceState(null, '', `?lang=${target.value}${location.hash}`);
  attempt(() => speak(target.value));
});
window.addEventListener('hashchange', () => attempt(showView));
attempt(() => speak(language()));
