// The three views and the language. The address says which they are, and follows the state.

import { get } from './api.js';
import { checkView } from './check.js';
import { byId, element, fill, markCurrent, whenChanged } from './dom.js';
import { keepingFocus } from './focus.js';
import { playView } from './play.js';
import { showProgress } from './progress.js';
import { rulesView } from './rules.js';
import { saveLanguage } from './session.js';
import { isCurrent, navigate, start } from './store.js';
import { useWording } from './wording.js';

/**
 * A view has `empty`, its parts of the first state, and `load` and `draw`. It may have `followUp`, `enter(state,
 * argument, from)` for what follows the slash in its address, and `scrollTop(state)`.
 */
const VIEWS = { check: checkView, play: playView, rules: rulesView };

/** A null `lang` leaves the choice to Accept-Language. */
const FIRST_STATE = { lang: null, view: 'check', ...checkView.empty, ...playView.empty, ...rulesView.empty };

async function load(state) {
  const wording = await get('messages', { lang: state.lang });
  // If the very first load fails, that too is told in the reader's language.
  if (byId('language').length === 0) {
    drawWording(wording);
  }
  return { wording, ...(await VIEWS[state.view].load(state)) };
}

function drawWording(wording) {
  whenChanged(byId('language'), [wording], () => {
    useWording(wording);
    fill(byId('language'), wording.locales.map(({ lang, name }) => element('option', { value: lang, lang }, name)));
  });
  byId('language').value = wording.lang;
}

function draw(scene) {
  const { state, wording } = scene;
  drawWording(wording);
  document.body.dataset.view = state.view;
  for (const link of byId('tabs').children) {
    const isShown = link.hash === `#${state.view}`;
    markCurrent(link, isShown);
    byId(`view-${link.hash.slice(1)}`).hidden = !isShown;
  }
  byId('not-saved').hidden = scene.isSaved;
  VIEWS[state.view].draw(scene);
  if (isCurrent()) {
    writeAddress(state);
  }
}

function writeAddress({ lang, view, rules }) {
  const address = new URL(location.href);
  address.search = lang ? new URLSearchParams({ lang }) : '';
  address.hash = view === 'rules' ? `rules/${rules.variant}` : view;
  if (address.href !== location.href || !history.state) {
    history.replaceState({ isVisited: true }, '', address);
  }
}

/** Going back never changes the language: only an address that is new to this tab can name one. */
function followAddress() {
  const [asked, argument] = location.hash.slice(1).split('/');
  const view = Object.hasOwn(VIEWS, asked) ? asked : 'check';
  const named = new URLSearchParams(location.search).get('lang');
  const isVisited = Boolean(history.state);
  navigate(
    (state) => {
      const next = { ...state, view, lang: isVisited ? (state.lang ?? named) : (named ?? state.lang) };
      return VIEWS[view].enter?.(next, argument, state.view) ?? next;
    },
    ({ state }) => scrollTo(0, VIEWS[view].scrollTop?.(state) ?? 0));
}

start(FIRST_STATE, {
  load,
  draw: (scene) => keepingFocus(() => draw(scene)),
  followUp: (scene) => VIEWS[scene.state.view].followUp?.(scene),
  emptied: (state) => ({ ...state, ...VIEWS[state.view].empty }),
  report: showProgress,
});
byId('language').addEventListener('change', ({ target: { value } }) =>
  navigate((state) => ({ ...state, lang: value }), () => saveLanguage(value)));
history.scrollRestoration = 'manual';
window.addEventListener('popstate', followAddress);
followAddress();
