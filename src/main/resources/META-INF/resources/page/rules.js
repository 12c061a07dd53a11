// The rules text, in the same markup as the page that the API itself serves.

import { get } from './api.js';
import { byId, element, fill, markCurrent, parseSvg, tell, whenChanged } from './dom.js';
import { currentState, note, withFields } from './store.js';
import { say } from './wording.js';

/** `unknown` is a name in the address that is no variant's, and `from` the view that the reader came from. */
const empty = { rules: { variant: 'atari-go', scrollTop: 0, unknown: null, from: null } };

export const rulesView = { empty, enter, load, draw, scrollTop: ({ rules }) => rules.scrollTop };

async function enter(state, asked, from) {
  const { variants } = await get('variants', { lang: state.lang });
  const variant = variants.find(({ id }) => id === asked?.toLowerCase())?.id;
  const unknown = asked && !variant ? asked : null;
  const isSamePlace = !unknown && (!variant || variant === state.rules.variant);
  return withFields(state, 'rules', {
    variant: variant ?? state.rules.variant,
    scrollTop: isSamePlace ? state.rules.scrollTop : 0,
    unknown,
    from: from === 'rules' ? state.rules.from : from,
  });
}

async function load({ lang, rules: { variant } }) {
  const [{ variants }, text] = await Promise.all([get('variants', { lang }), get(`variants/${variant}/rules`, { lang })]);
  return { variants, text };
}

function draw({ state, variants, text }) {
  const { variant, unknown, from } = state.rules;
  tell(byId('unknown-rules'), unknown && say('rules.unknown', { name: unknown }));
  byId('rules-play').href = `#play/${variant}`;
  byId('rules-back').href = `#${from}`;
  byId('rules-back').hidden = !(from === 'play' || (from === 'check' && state.file));
  whenChanged(byId('rules-variants'), [variants], () =>
    fill(byId('rules-variants'), variants.map(({ id, title }) => element('a', { href: `#rules/${id}` }, title))));
  [...byId('rules-variants').children].forEach((link, index) => markCurrent(link, variants[index].id === variant));
  whenChanged(byId('rules-text'), [text], () => drawText(text));
}

function drawText(text) {
  const sections = text.sections.map(section);
  const contents = text.sections.map(({ title }, index) => element('button', { onclick: () => sections[index].scrollIntoView() }, title));
  fill(byId('rules-text'),
    element('h1', {}, text.title),
    element('nav', { className: 'contents', ariaLabel: say('contents') }, contents),
    sections);
}

function section({ title, text, diagrams }) {
  return element('section', {},
    element('h2', {}, title),
    text.split('\n\n').map((paragraph) => element('p', {}, paragraph)),
    element('div', { className: 'figures' }, diagrams.map(({ caption, svg }) =>
      element('figure', {}, parseSvg(svg), element('figcaption', {}, caption)))));
}

window.addEventListener('scroll', () => {
  if (currentState().view === 'rules' && !byId('view-rules').hidden) {
    note('rules', { scrollTop: scrollY });
  }
});
