// The rules text, in the same markup as the page that the API itself serves.

import { get } from './api.js';
import { byId, element, fill, markCurrent, parseSvg, whenChanged } from './dom.js';
import { say } from './wording.js';

export const rulesView = { load, draw };

async function load({ lang, rules: asked }) {
  const { variants } = await get('variants', { lang });
  const { id } = variants.find((variant) => variant.id === asked) ?? variants[0];
  return { variants, id, rules: await get(`variants/${id}/rules`, { lang }) };
}

function draw({ variants, id, rules }) {
  whenChanged(byId('rules-text'), [rules], () => {
    fill(byId('rules-variants'), variants.map((variant) =>
      markCurrent(element('a', { href: `#rules/${variant.id}` }, variant.title), variant.id === id)));
    const sections = rules.sections.map(section);
    const contents = rules.sections.map(({ title }, index) =>
      element('button', { onclick: () => sections[index].scrollIntoView() }, title));
    fill(byId('rules-text'),
      element('h1', {}, rules.title),
      element('nav', { className: 'contents', ariaLabel: say('contents') }, contents),
      sections);
  });
}

function section({ title, text, diagrams }) {
  return element('section', {},
    element('h2', {}, title),
    text.split('\n\n').map((paragraph) => element('p', {}, paragraph)),
    element('div', { className: 'figures' }, diagrams.map(({ caption, svg }) =>
      element('figure', {}, parseSvg(svg), element('figcaption', {}, caption)))));
}
