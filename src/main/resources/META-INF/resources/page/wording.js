// The page's words, as GET /v1/messages gives them.

// The only sentence needed before any reply has come.
let messages = { 'page.error.unreachable': 'The referee cannot be reached. Check your connection and try again.' };
let lang = new URLSearchParams(location.search).get('lang');

/** The language to ask for; null leaves the choice to Accept-Language. */
export const language = () => lang;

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
  return (messages[`page.${key}`] ?? key).replace(/\{(\w+)}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === 'number' ? number(value) : value;
  });
}

export const number = (value) => String(value).replace('.', messages['locale.decimal-sign']);

export const variantTitle = (id) => messages[`variant.${id}.title`] ?? id;
