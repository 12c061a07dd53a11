// Keeps the keyboard's place. A control that is hidden, disabled or replaced hands the focus to its nearest neighbour.

const CONTROLS = 'button:enabled:not([tabindex="-1"]), a[href], input:enabled, select:enabled';

const isShown = (node) => node.getClientRects().length > 0;

export function keepingFocus(draw) {
  const focused = document.activeElement;
  const ancestors = [];
  for (let node = focused?.parentElement; node; node = node.parentElement) {
    ancestors.push(node);
  }
  draw();
  if (focused && focused !== document.body && (focused.disabled || !isShown(focused))) {
    ancestors.some(focusWithin);
  }
}

/** Focuses the main control within a node, or else the first, and tells whether there was one. */
function focusWithin(node) {
  const controls = [...node.querySelectorAll(CONTROLS)].filter(isShown);
  const chosen = controls.find((control) => control.matches('.primary')) ?? controls[0];
  chosen?.focus({ preventScroll: true });
  return Boolean(chosen);
}
