// The rules text, in the same markup as the page that the API itself serves.

import { get, latestOnly } from './api.js';
import { byId, element, fill, markCurrent, parseSvg } from './dom.js';
import { say } from './wording.js';

const nextRules = latestOnly();

export async function showRules(id = 'atari-go') {
  const signal = nextRules();
  const { variants } = await get('variants', {}, signal);
  fill(byId('rules-variants'), variants.map((variant) =>
    markCurrent(element('a', { href: `#rules/${variant.id}` }, variant.title), variant.id === id)));
  const rules = await get(`variants/${encodeURIComponent(id)}/rules`, {}, signal);
  const sections = rules.sections.map(section);
  const contents = rules.sections.map(({ title }, index) =>
    element('button', { onclick: () => sections[index].scrollIntoView() }, title));
  fill(byId('rules-text'),
    element('h1', {}, rules.title),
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
