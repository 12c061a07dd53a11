// The chosen game as it stands at one node: the board, the move with its comment and branches, and the count.

import { Board } from './board.js';
import { byId, element, fill, tell, whenChanged } from './dom.js';
import { countOf, editOf, isAtCount, lineOf, withEdit } from './game.js';
import { followBranch } from './navigation.js';
import { resultInWords, showPlayers, showScore, toggled } from './score.js';
import { isCurrent, set, update, withFields } from './store.js';
import { branchTaken, hasNotes, isFork, isOfInterest, lineName, pathTo } from './tree.js';
import { listed, pointName, say, variantTitle } from './wording.js';

const board = new Board(byId('review-board'), (point) => update((state) => touch(state, point)));

/** A move after setup belongs to another position, and in a problem it is the solution. */
const pointOf = (branch) => (branch.setup ? null : branch.point);

export function drawReview(scene) {
  const { state, line, count, svg, wording } = scene;
  const { path, node: index, isPointed } = state.review;
  const node = line.nodes[index];
  const taken = branchTaken(line.nodes, path, index);
  const signs = node.branches.map((branch, at) => [pointOf(branch), `branch ${branch.color}-move ${at + 1 === taken ? 'taken' : ''}`]);
  const fault = node.point && line.reply.violations.find(({ move }) => move === node.move);
  if (isPointed || fault) {
    signs.push([node.point, 'pointed']);
  }
  board.draw(svg, line.reply.settings.height, isAtCount(state, line, count) ? 'count' : 'view', signs);
  drawFacts(scene, node);
  drawStepper(state.review, line.nodes);
  drawMove(scene, node);
  tell(byId('move-fault'), fault?.message);
  whenChanged(byId('branches'), [node, wording], () => drawBranches(node));
  [...byId('branches').children].forEach((button, at) => button.setAttribute('aria-pressed', at + 1 === taken));
  drawCount(scene);
}

function drawFacts({ state, line, count }, node) {
  const { settings, record, position, captures } = line.reply;
  const prisoners = { ...position.prisoners };
  for (const capture of captures.filter(({ move }) => move > node.move)) {
    prisoners[capture.by] -= capture.stones.length;
  }
  showPlayers(byId('review-players'), record, prisoners);
  byId('game-facts').textContent = listed(
    variantTitle(settings.variant),
    `${settings.width} × ${settings.height}`,
    settings.komi && say('game.komi', { komi: settings.komi }),
    settings.handicap && say('game.handicap', { count: settings.handicap }),
    record.date);
  tell(byId('review-result'), resultInWords(count?.reply ?? line.reply, state.review.showsCount));
  tell(byId('recorded-result'), record.result && say('score.recorded', { result: record.result }));
  byId('lost-moves').hidden = line.isWhole;
}

function drawStepper({ node: index }, nodes) {
  const last = nodes.length - 1;
  byId('slider').max = last;
  if (isCurrent()) {
    byId('slider').value = index;
  }
  whenChanged(byId('ticks'), [nodes], () => {
    fill(byId('ticks'), nodes.map((node, at) => isOfInterest(node) && tick(node, at / Math.max(last, 1))));
    byId('jumps').hidden = !hasNotes(nodes);
  });
}

function tick(node, fraction) {
  const mark = element('span', { className: isFork(node) ? 'fork' : 'noted' });
  mark.style.left = `${100 * fraction}%`;
  return mark;
}

function drawMove({ state, line }, node) {
  const { path, node: index, showsNumbers } = state.review;
  const reached = pathTo(line.nodes, path, index);
  const number = node.move === 0 ? say('step.start') : say('step.move', { move: node.move, total: line.nodes.at(-1).move });
  byId('move-caption').textContent = byId('slider').ariaValueText =
    listed(number, node.point && say(node.color), pointName(node.point));
  byId('variation').hidden = reached.length === 0;
  byId('variation-name').textContent = lineName(reached);
  whenChanged(byId('comment'), [node], () => {
    fill(byId('comment'), node.name && element('strong', {}, node.name), node.comment?.trim());
    byId('comment').hidden = !byId('comment').hasChildNodes();
    byId('comment').scrollTop = 0;
  });
  byId('fork').hidden = !isFork(node);
  byId('game').classList.toggle('near-fork', line.nodes.slice(Math.max(index - 1, 0), index + 1).some(isFork));
  byId('numbers').checked = showsNumbers;
}

function drawBranches(node) {
  fill(byId('branches'), node.branches.map((branch, at) =>
    element('button', { className: pointOf(branch) ? branch.color : '', onclick: () => followBranch(at + 1) },
      element('bdi', {}, listed(pointName(pointOf(branch)), branch.name) || say('line.variation', { path: at + 1 })))));
}

function drawCount({ state, line, count, wording }) {
  const { showsCount, path } = state.review;
  const reply = count?.reply;
  byId('count-choice').hidden = !reply?.score || path.length > 0;
  byId('counted').checked = showsCount;
  byId('review-score').hidden = !showsCount || path.length > 0 || !line.isWhole;
  whenChanged(byId('review-score'), [reply, wording], () => {
    if (reply?.score) {
      showScore(byId('review-score'), reply, editOf(state).deadStones && resetMarks);
    } else {
      fill(byId('review-score'), element('p', {}, say('score.none')));
    }
  });
}

const resetMarks = () => update((state) => withEdit(state, { deadStones: null }));

/** A click follows the branch that starts on the point, or on the counted position toggles its group. */
async function touch(state, point) {
  const line = await lineOf(state);
  const count = line && (await countOf(state));
  if (line && isAtCount(state, line, count)) {
    const deadStones = toggled(editOf(state).deadStones ?? count.found.score.deadStones, count.found.groups, point);
    return deadStones ? withEdit(state, { deadStones }) : state;
  }
  const branch = line?.nodes[state.review.node].branches.findIndex((first) => pointOf(first) === point);
  if (branch >= 0) {
    followBranch(branch + 1);
  }
  return state;
}

byId('numbers').addEventListener('change', ({ target }) => set('review', { showsNumbers: target.checked }));
byId('counted').addEventListener('change', ({ target: { checked } }) => update(async (state) => {
  const node = checked ? (await lineOf(state)).nodes.length - 1 : state.review.node;
  return withFields(state, 'review', { showsCount: checked, node });
}));
