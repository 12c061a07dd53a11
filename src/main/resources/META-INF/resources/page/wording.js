// The page's words, as GET /v1/messages gives them.

// The only words needed before any reply has come.
let messages = {
  'page.error.unreachable': 'The referee cannot be reached. Check your connection and try again.',
  'page.error.busy': 'The referee is busy. Try again in a moment.',
  'page.error.failed': 'Something went wrong in the referee. Nothing of yours is lost.',
  'page.error.cancelled': 'The referee had not answered yet, so nothing was changed.',
  'page.error.refused': 'The referee could not do that.',
  'page.error.retry': 'Try again',
  'page.error.afresh': 'Discard this game and start afresh',
};
let lang = 'en';

export function useWording(reply) {
  ({ messages, lang } = reply);
  document.documentElement.lang = lang;
  document.documentElement.dir = reply.direction;
  for (const node of document.querySelectorAll('[data-text]')) {
    node.textContent = say(node.dataset.text);
  }
  for (const node of document.querySelectorAll('[data-label]')) {
    node.title = node.ariaLabel = say(node.dataset.label);
  }
}

export function say(key, values = {}) {
  const filled = (messages[`page.${key}`] ?? key).replace(/\{(\w+)}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === 'number' ? number(value) : value;
  });
  // In Japanese, 5.5 points are 5目半, and half a point is 半目.
  return lang === 'ja' ? filled.replace(/(\d+)\.5 ?目/g, (whole, points) => (points === '0' ? '半目' : `${points}目半`)) : filled;
}

export const number = (value) => String(value).replace('.', messages['locale.decimal-sign']);

export const variantTitle = (id) => messages[`variant.${id}.title`] ?? id;

/** The parts that there are, in a row. */
export const listed = (...parts) => parts.filter(Boolean).join(' · ');

export const pointName = (point) => (point === 'pass' ? say('play.pass') : point);
