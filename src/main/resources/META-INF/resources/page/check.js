// The view of an open file: one of its games as a review or as a problem, its settings and its report.

import { get } from './api.js';
import { byId, element, fill, tell, whenChanged } from './dom.js';
import { drawDownload, loadDownload } from './download.js';
import { validation } from './file.js';
import './open.js';
import { withGame } from './opening.js';
import { loadProblem } from './problem.js';
import { drawReport, loadReport } from './report.js';
import { drawReview, loadReview } from './review.js';
import { drawSettings } from './settings.js';
import { answerIfDue, drawProblem } from './solving.js';
import { update, withFields } from './store.js';
import { listed, say } from './wording.js';

/** open.js describes both parts. */
const empty = { file: null, review: null };

export const checkView = { empty, load, draw, followUp: answerIfDue };

async function load(state) {
  if (!state.file) {
    return {};
  }
  const [{ games }, { variants }, report, download, shown] = await Promise.all([
    validation(state),
    get('variants', { lang: state.lang }),
    loadReport(state),
    state.review.isDownloaded ? loadDownload(state) : null,
    state.review.attempt ? loadProblem(state).then((problem) => ({ problem })) : loadReview(state),
  ]);
  return { games, variants, report, download, ...shown };
}

function draw(scene) {
  const { state, games, line, problem, report } = scene;
  const skipped = state.file?.skipped ?? [];
  byId('opener').classList.toggle('compact', Boolean(state.file));
  byId('close').hidden = !state.file;
  // The report shows the file's text, which would give a solution away.
  byId('report').hidden = !state.file || Boolean(problem);
  byId('to-report').hidden = !((line || problem) && report.verdict === 'faulty');
  byId('game').hidden = !line;
  byId('problem').hidden = !problem;
  byId('game-choice').hidden = !(games?.length > 1);
  byId('file-bar').hidden = byId('game-choice').hidden && byId('to-report').hidden;
  byId('unplayable').hidden = !(games?.length > 0 && !line && !problem);
  tell(byId('skipped'), skipped.length > 0 && say('open.skipped', { name: state.file.name, others: skipped.join(', ') }));
  if (!state.file) {
    return;
  }
  drawChooser(scene);
  drawReport(scene);
  drawSettings(scene);
  drawDownload(scene);
  if (problem) {
    drawProblem(scene);
  } else if (line) {
    drawReview(scene);
  }
}

function drawChooser({ state, games, problem, wording }) {
  whenChanged(byId('game-choice'), [games, wording, Boolean(problem)], () =>
    fill(byId('game-choice'), games.map((game) => element('option', { value: game.game }, gameTitle(game, problem)))));
  byId('game-choice').value = state.review.game;
}

function gameTitle({ game, black, white, date }, isProblem) {
  const known = listed((black || white) && `${black ?? '?'} – ${white ?? '?'}`, date);
  if (isProblem) {
    return say('problem.number', { number: game });
  }
  return known ? `${game}. ${known}` : say('game.number', { game });
}

byId('to-report').addEventListener('click', () =>
  update((state) => withFields(state, 'review', { attempt: null }), () => byId('report').scrollIntoView()));
byId('game-choice').addEventListener('change', ({ target: { value } }) => update((state) => withGame(state, Number(value))));
