// A point is { column, row }, from 0 at the top left. These are its names in GTP and SGF, and its place in a diagram.

const GTP_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const SGF_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

// As a diagram has them: the distance of two lines, and that from the outermost points to its edge.
export const LINE_DISTANCE = 40;
export const MARGIN = 48;

export function gtpName({ column, row }, height) {
  return (GTP_LETTERS[Math.floor(column / GTP_LETTERS.length) - 1] ?? '') + GTP_LETTERS[column % GTP_LETTERS.length] + (height - row);
}

export function fromGtp(name, height) {
  const [, letters, number] = name.match(/^([A-Z]+)(\d+)$/);
  const column = [...letters].reduce((sum, letter) => sum * GTP_LETTERS.length + GTP_LETTERS.indexOf(letter) + 1, 0) - 1;
  return { column, row: height - Number(number) };
}

export const sgfName = ({ column, row }) => SGF_LETTERS[column] + SGF_LETTERS[row];

export const fromSgf = (name) => ({ column: SGF_LETTERS.indexOf(name[0]), row: SGF_LETTERS.indexOf(name[1]) });

/** The outermost columns and rows that a diagram shows. */
export function partShown(svgText) {
  const [x, y, width, height] = svgText.match(/viewBox="([^"]+)"/)[1].split(' ').map(Number);
  const [left, top, right, bottom] = [x + MARGIN, y + MARGIN, x + width - MARGIN, y + height - MARGIN].map((at) => at / LINE_DISTANCE);
  return { left, top, right, bottom };
}
