// What a diagnostic means for the page: which control answers it, and whether something of the record is lost.

const LOST_MOVES = [
  'truncated', 'invalid-move', 'extra-move', 'invalid-setup', 'property-without-value', 'value-without-property',
  'damaged-record', 'enciphered', 'earlier-loss',
];
/** The clean file leaves these out, or rests on a guess about them, although they are no errors. */
const LEFT_OUT_OR_GUESSED = [
  'charset-guessed', 'charset-guessed-earlier', 'charset-default', 'charset-mismatch', 'charset-unknown', 'charset-mixed', 'invalid-bytes',
  'commentary-skipped', 'second-game-skipped', 'text-outside-game', 'stray-text', 'unreadable-value', 'move-count-mismatch',
  'players-doubtful', 'earlier-warning',
];
const LEGAL_UNDER_OTHER_RULES = ['suicide', 'superko', 'pass-not-allowed'];

/** A message names an SGF property in the same way in every language. */
const isAbout = ({ code, message }, word, property) => code.includes(word) || (code.endsWith('-value') && message.includes(property));

const isAboutKomi = (diagnostic) => isAbout(diagnostic, 'komi', 'KM');

const isAboutRules = (diagnostic) => isAbout(diagnostic, 'rules', 'RU');

/** The id of the control that answers a diagnostic, or null. */
export function controlFor(diagnostic) {
  if (/charset|invalid-bytes/.test(diagnostic.code)) {
    return 'charset';
  }
  if (isAboutKomi(diagnostic)) {
    return 'komi';
  }
  return isAboutRules(diagnostic) || LEGAL_UNDER_OTHER_RULES.includes(diagnostic.code) ? 'variant' : null;
}

/** Once the user has set the komi or the rules, what the file says of them no longer matters. */
export const isAnswered = (diagnostic, { komi, variant }) =>
  Boolean((komi && isAboutKomi(diagnostic)) || (variant && isAboutRules(diagnostic)));

export const bearsOnCount = ({ code }) => /komi|rules|handicap/.test(code);

export const losesMoves = ({ code }) => LOST_MOVES.includes(code);

export const isLeftOutOrGuessed = ({ code }) => LEFT_OUT_OR_GUESSED.includes(code);
