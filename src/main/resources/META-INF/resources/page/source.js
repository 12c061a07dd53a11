// A file's text with each diagnostic beside the line that it points to.

import { element, fill } from './dom.js';
import { say } from './wording.js';

const MAX_LINES_OF_WHOLE_FILE = 40;
const MAX_LINE_LENGTH = 160;
const EXCERPT_BEFORE = 30;
const EXCERPT_LENGTH = 80;
const CULPRIT = /^;?[A-Za-z]*(\[[^\]]{0,40}\])?/;

// Where a browser knows one of Java's charsets by another name.
const BROWSER_CHARSETS = {
  'x-windows-949': 'euc-kr',
  'x-windows-950': 'big5',
  'x-mswin-936': 'gbk',
  'x-windows-874': 'windows-874',
};

/** `note(diagnostic)` gives the element that words it. */
export function showSource(node, bytes, report, note) {
  // The places in a wrapped file refer to the text that was taken out of it, which only the referee has.
  const isWrapped = report.diagnostics.some(({ code }) => code === 'wrapper-removed');
  const lines = isWrapped ? [] : decode(bytes, report.charset).split(/\r\n|\r|\n/);
  const byLine = new Map();
  for (const diagnostic of report.diagnostics) {
    const line = lines[diagnostic.line - 1] === undefined ? 0 : diagnostic.line;
    byLine.set(line, [...(byLine.get(line) ?? []), diagnostic]);
  }
  const notes = (diagnostics) => diagnostics.map(note);
  const rows = byLine.has(0) ? [row('', [], notes(byLine.get(0)))] : [];
  let previous = 0;
  for (const line of linesToShow(lines, [...byLine.keys()])) {
    if (line > previous + 1) {
      rows.push(row('⋮', [], []));
    }
    rows.push(...rowsOfLine(line, lines[line - 1], byLine.get(line) ?? [], notes));
    previous = line;
  }
  const omitted = Object.values(report.omitted).reduce((sum, count) => sum + count, 0);
  fill(node, rows, omitted > 0 && element('p', { className: 'muted' }, say('report.omitted', { count: omitted })));
}

function decode(bytes, charset) {
  try {
    return new TextDecoder(BROWSER_CHARSETS[charset.toLowerCase()] ?? charset).decode(bytes);
  } catch {
    // The lines and the SGF syntax still show correctly in a charset that the browser lacks.
    return new TextDecoder().decode(bytes);
  }
}

/** All of a short file; of a long one, each line with a diagnostic and its two neighbours. */
function linesToShow(lines, pointedTo) {
  const wanted = lines.length <= MAX_LINES_OF_WHOLE_FILE
    ? lines.map((text, index) => index + 1)
    : pointedTo.flatMap((line) => [line - 1, line, line + 1]);
  const last = lines.at(-1) === '' && !pointedTo.includes(lines.length) ? lines.length - 1 : lines.length;
  return [...new Set(wanted)].filter((line) => line >= 1 && line <= last).sort((a, b) => a - b);
}

/** Many programs write a whole game on one line, which is then shown as one excerpt for each diagnostic. */
function rowsOfLine(line, text, diagnostics, notes) {
  const places = locate(text, diagnostics);
  if (text.length <= MAX_LINE_LENGTH) {
    return [row(line, marked(text, places, 0, text.length), notes(diagnostics))];
  }
  if (places.length === 0) {
    return [row(line, marked(text, [], 0, EXCERPT_LENGTH), [])];
  }
  return places.map((place, index) => {
    const start = Math.max(0, place.at - EXCERPT_BEFORE);
    return row(line, marked(text, [place], start, start + EXCERPT_LENGTH), notes([diagnostics[index]]));
  });
}

/** A column counts characters, where a string's index counts an emoji or a rare ideograph twice. */
function locate(text, diagnostics) {
  let at = 0;
  let reached = 1;
  return diagnostics.map(({ column, severity }) => {
    for (; reached < column && at < text.length; reached++) {
      at += text.codePointAt(at) > 0xffff ? 2 : 1;
    }
    return { at, severity };
  });
}

function marked(text, places, start, end) {
  const pieces = [start > 0 && '…'];
  let done = start;
  for (const { at, severity } of places) {
    if (severity !== 'info' && at >= done && at < text.length) {
      const culprit = text.slice(at, end).match(CULPRIT)[0] || String.fromCodePoint(text.codePointAt(at));
      pieces.push(text.slice(done, at), element('mark', { className: severity }, culprit));
      done = at + culprit.length;
    }
  }
  return [...pieces, text.slice(done, end), end < text.length && '…'];
}

function row(line, code, notes) {
  return element('div', { className: notes.length ? 'line noted' : 'line' },
    element('span', { className: 'line-number' }, String(line)),
    element('code', {}, code),
    element('div', { className: 'notes' }, notes));
}
