// The referee's own drawing, under a grid of buttons that makes its points clickable.

import { element, fill, parseSvg } from './dom.js';
import { say } from './wording.js';

const LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const LINE_DISTANCE = 40;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STONES = { X: 'black', O: 'white' };

const columnName = (column) =>
  (LETTERS[Math.floor(column / LETTERS.length) - 1] ?? '') + LETTERS[column % LETTERS.length];

export class Board {
  #picture = element('div', { className: 'picture' });
  #points = element('div', { className: 'points', hidden: true });
  #frame;
  #width = 0;
  #height = 0;

  constructor(frame, onPoint) {
    this.#frame = frame;
    fill(frame, this.#picture, this.#points);
    this.#points.addEventListener('click', (event) => event.target.value && onPoint(event.target.value));
    this.#points.addEventListener('keydown', (event) => this.#moveFocus(event));
    // The mouse takes no focus, so that the arrow keys go on stepping through the game after a click.
    this.#points.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /** Shows a diagram that cannot be clicked. */
  draw(svgText) {
    fill(this.#picture, parseSvg(svgText));
    const { width, height } = this.#picture.firstChild.viewBox.baseVal;
    this.#frame.style.setProperty('--aspect', width / height);
    this.#points.hidden = true;
  }

  /** Makes the diagram clickable. `mode` is black or white for the player to move, count, or over. */
  offer(rows, mode, hinted = []) {
    if (rows[0].length !== this.#width || rows.length !== this.#height) {
      this.#layOut(rows[0].length, rows.length);
    }
    const symbols = rows.join('');
    [...this.#points.children].forEach((button, index) => {
      const stone = STONES[symbols[index]];
      button.ariaLabel = stone ? `${button.value}, ${say(stone)}` : button.value;
      button.classList.toggle('stone', Boolean(stone));
      button.classList.toggle('hint', hinted.includes(button.value));
    });
    this.#points.dataset.mode = mode;
    this.#points.hidden = false;
  }

  #layOut(width, height) {
    this.#width = width;
    this.#height = height;
    const box = this.#picture.firstChild.viewBox.baseVal;
    const edge = -box.x - LINE_DISTANCE / 2;
    this.#points.style.inset = `${(100 * edge) / box.height}% ${(100 * edge) / box.width}%`;
    this.#points.style.gridTemplate = `repeat(${height}, 1fr) / repeat(${width}, 1fr)`;
    const buttons = Array.from({ length: width * height }, (unused, index) =>
      element('button', {
        value: columnName(index % width) + (height - Math.floor(index / width)),
        tabIndex: index === 0 ? 0 : -1,
      }));
    fill(this.#points, buttons);
  }

  #moveFocus(event) {
    if (!ARROWS[event.key]) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...this.#points.children];
    const index = buttons.indexOf(event.target);
    const [right, down] = ARROWS[event.key];
    const column = (index % this.#width) + right;
    const next = column >= 0 && column < this.#width && buttons[index + right + down * this.#width];
    if (next) {
      event.target.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    }
  }
}
