// The graph of the estimated lead over a line. Black's lead is drawn upwards, and White's downwards.

import { byId, fill, svgElement, tell, whenChanged } from './dom.js';
import { showMoveNumber } from './navigation.js';
import { update } from './store.js';
import { say } from './wording.js';

/** The graph reaches a multiple of this many points each way, so a close game does not look like a wild one. */
const SCALE_STEP = 10;

export function drawGraph({ leads: job }, node) {
  byId('lead').hidden = !job;
  if (!job) {
    return;
  }
  const { value: leads, error } = job;
  byId('lead').ariaBusy = String(!leads && !error);
  byId('graph').hidden = Boolean(error);
  byId('graph-retry').hidden = !error?.isPassing;
  byId('graph-retry').onclick = () => {
    job.forget();
    update((state) => state);
  };
  whenChanged(byId('graph'), [leads], () => drawCurve(leads));
  if (leads) {
    const move = Math.min(node.move, leads.length - 1);
    byId('graph-cursor').style.left = `${(100 * move) / (leads.length - 1)}%`;
    tell(byId('lead-now'), leadInWords(leads[move]));
  } else {
    tell(byId('lead-now'), say(error ? (error.problem?.status === 413 ? 'graph.too-long' : 'graph.failed') : 'working'));
  }
}

function drawCurve(leads) {
  byId('graph-cursor').hidden = byId('graph-scale').hidden = !leads;
  byId('graph').dataset.moves = leads ? leads.length - 1 : 0;
  if (!leads) {
    fill(byId('graph-curve'));
    return;
  }
  const last = leads.length - 1;
  const reach = SCALE_STEP * Math.ceil(Math.max(1, ...leads.map(Math.abs)) / SCALE_STEP);
  const outline = `M0 0${leads.map((lead, move) => `L${move} ${-lead}`).join('')}L${last} 0z`;
  // Each half shows the same outline through a window of its own, which cuts it exactly where the lead changes hands.
  const half = (color, top) => svgElement('svg',
    { class: `${color}-leads`, viewBox: `0 ${top} ${last} ${reach}`, preserveAspectRatio: 'none' },
    svgElement('path', { d: outline }));
  fill(byId('graph-curve'), half('black', -reach), half('white', 0));
  byId('graph-scale').querySelectorAll('.reach').forEach((label) => fill(label, `+${reach}`));
}

function leadInWords(lead) {
  const margin = Math.round(Math.abs(lead));
  return margin === 0 ? say('graph.even') : say(lead > 0 ? 'graph.black-leads' : 'graph.white-leads', { margin });
}

function goToPointer({ clientX }) {
  const { left, width } = byId('graph').getBoundingClientRect();
  const moves = Number(byId('graph').dataset.moves);
  if (moves > 0) {
    showMoveNumber(Math.round(moves * Math.min(Math.max((clientX - left) / width, 0), 1)));
  }
}

byId('graph').addEventListener('click', goToPointer);
byId('graph').addEventListener('pointermove', (event) => event.buttons === 1 && goToPointer(event));
