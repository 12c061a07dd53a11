// The referee's own drawing, under a grid of buttons that makes its points clickable.

import { element, fill, parseSvg, whenChanged } from './dom.js';
import { gtpName, LINE_DISTANCE, MARGIN, partShown } from './points.js';
import { say } from './wording.js';

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Long enough to see one's own stone, and what it took, before the answer to it comes. */
export const pauseBeforeAnswer = () => new Promise((resolve) => { setTimeout(resolve, 300); });

export class Board {
  #picture = element('div', { className: 'picture' });
  #points = element('div', { className: 'points' });
  #frame;
  #columns = 0;

  /** `onPoint(point, isStone)` is called for a click. */
  constructor(frame, onPoint) {
    this.#frame = frame;
    fill(frame, this.#picture, this.#points);
    this.#points.addEventListener('click', (event) => event.target.value && onPoint(event.target.value, event.target.matches('.stone')));
    this.#points.addEventListener('keydown', (event) => this.#moveFocus(event));
    // The mouse takes no focus, so that the arrow keys go on stepping through the game after a click.
    this.#points.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /**
   * Shows a diagram of a board with `height` rows, or of a part of it. `mode` is black or white for the player to move,
   * count, or view. `signs` are pairs of a point and the style class that it gets.
   */
  draw(svgText, height, mode, signs = []) {
    whenChanged(this.#picture, [svgText], () => fill(this.#picture, parseSvg(svgText)));
    const svg = this.#picture.firstChild;
    whenChanged(this.#points, [svg.getAttribute('viewBox'), height], () => this.#layOut(svg.viewBox.baseVal, partShown(svgText), height));
    const stones = new Map(['black', 'white'].flatMap((color) =>
      [...svg.querySelectorAll(`.${color}-stones > *`)].map((stone) => [stone.dataset.point, color])));
    for (const button of this.#points.children) {
      const stone = stones.get(button.value);
      const classes = signs.filter(([point]) => point === button.value).map(([, name]) => name);
      button.ariaLabel = stone ? `${button.value}, ${say(stone)}` : button.value;
      button.className = [...classes, stone ? 'stone' : 'empty'].join(' ');
    }
    this.#points.dataset.mode = mode;
  }

  #layOut(box, { left, top, right, bottom }, height) {
    const [columns, rows] = [right - left + 1, bottom - top + 1];
    const edge = MARGIN - LINE_DISTANCE / 2;
    this.#columns = columns;
    this.#frame.style.setProperty('--aspect', box.width / box.height);
    this.#points.style.inset = `${(100 * edge) / box.height}% ${(100 * edge) / box.width}%`;
    this.#points.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`;
    fill(this.#points, Array.from({ length: columns * rows }, (unused, index) =>
      element('button', {
        value: gtpName({ column: left + (index % columns), row: top + Math.floor(index / columns) }, height),
        tabIndex: index === 0 ? 0 : -1,
      })));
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
    const column = (index % this.#columns) + right;
    const next = column >= 0 && column < this.#columns && buttons[index + right + down * this.#columns];
    if (next) {
      event.target.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    }
  }
}
