// The view of an open file: its games on the board, its settings and its report.

import { get } from './api.js';
import { byId, fillSelect } from './dom.js';
import { drawDownload, loadDownload } from './download.js';
import { atOpening, countOf, diagramOf, lineOf, validation } from './game.js';
import './open.js';
import { drawReport, loadReport } from './report.js';
import { drawReview } from './review.js';
import { drawSettings } from './settings.js';
import { update } from './store.js';
import { listed, say } from './wording.js';

export const checkView = { load, draw };

async function load(state) {
  if (!state.file) {
    return {};
  }
  const [{ games }, { variants }, report, download, shown] = await Promise.all([
    validation(state),
    get('variants', { lang: state.lang }),
    loadReport(state),
    state.review.isDownloaded ? loadDownload(state) : null,
    loadGame(state),
  ]);
  return { games, variants, report, download, ...shown };
}

async function loadGame(state) {
  const line = await lineOf(state);
  const count = line && (await countOf(state));
  return { line, count, svg: line && (await diagramOf(state, line, count)) };
}

function draw(scene) {
  const { state, games, line, report } = scene;
  byId('opener').classList.toggle('compact', Boolean(state.file));
  byId('report').hidden = byId('close').hidden = !state.file;
  byId('to-report').hidden = !(line && report.verdict === 'faulty');
  byId('game').hidden = !line;
  byId('game-chooser').hidden = !(games?.length > 1);
  byId('unplayable').hidden = !(games?.length > 0 && !line);
  if (!state.file) {
    return;
  }
  fillSelect(byId('game-choice'), games.map((game) => [game.game, gameTitle(game)]), state.review.game);
  drawReport(scene);
  drawSettings(scene);
  drawDownload(scene);
  if (line) {
    drawReview(scene);
  }
}

function gameTitle({ game, black, white, date }) {
  const known = listed((black || white) && `${black ?? '?'} – ${white ?? '?'}`, date);
  return known ? `${game}. ${known}` : say('game.number', { game });
}

byId('to-report').addEventListener('click', () => byId('report').scrollIntoView());
byId('game-choice').addEventListener('change', ({ target: { value } }) => update((state) => atOpening(state, Number(value))));
