// A result in words. Only the referee's top-level `result` and `winner` are ever called a win.

import { say } from './wording.js';

const WINNERS = { B: 'black', W: 'white' };
const REASONS = { R: 'resignation', T: 'time', F: 'forfeit' };

/** Null for a reply that was not counted and that play did not decide. */
export function resultInWords({ result, winner, noResult }) {
  if (!result) {
    return winner ? say(`play.${winner}-wins`) : (noResult && say('score.no-result'));
  }
  const [, color, how] = result.match(/^(?:([BW])\+)?(.*)/);
  if (!color) {
    return say(result === '0' ? 'score.draw' : 'score.void');
  }
  return Number(how) > 0
    ? say(`score.${WINNERS[color]}-wins`, { margin: Number(how) })
    : say(`${REASONS[how[0]] ?? 'play'}.${WINNERS[color]}-wins`);
}

/** Why there is no result. A dispute with the record is told in full, with both results and what would explain them. */
export function reasonInWords({ noResult, diagnostics }) {
  return noResult && (diagnostics.find(({ code }) => code === 'result-disputed') ?? noResult).message;
}
