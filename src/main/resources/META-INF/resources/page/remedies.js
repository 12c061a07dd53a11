// Which control of the page answers a diagnostic, told from the words in its code.

const SETTINGS = [
  { codes: /charset|invalid-bytes/, control: 'charset', counts: false },
  { codes: /komi/, control: 'komi', counts: true },
  { codes: /rules|^(suicide|superko|pass-not-allowed)$/, control: 'variant', counts: true },
  { codes: /handicap|result/, control: null, counts: true },
];

/** `control` is the id of the control, if there is one, and `counts` says that the count depends on the matter. */
export const settingOf = (code) => SETTINGS.find(({ codes }) => codes.test(code));
