// A group that was clicked: what the referee says of it, and marking it dead or alive.

import { element, fill, whenChanged } from './dom.js';
import { say } from './wording.js';

export const groupAt = (groups, point) => groups.find(({ stones }) => stones.includes(point)) ?? null;

/** The dead stones after a click, which brings a dead group to life or kills a living one. Null if it hit none. */
export function toggled(deadStones, groups, point) {
  const group = groupAt(groups, point);
  if (!group) {
    return null;
  }
  const others = deadStones.filter((stone) => !group.stones.includes(stone));
  return deadStones.includes(point) ? others : [...others, ...group.stones];
}

/** For the board: the group's stones, its eyes, and the best point to kill it and to save it. */
export function groupSigns(group) {
  const { stones = [], eyes = [], attack = [], defence = [] } = group ?? {};
  const signs = (points, name) => points.map((point) => [point, name]);
  return [...signs(stones, 'asked'), ...signs(eyes.flat(), 'eye'), ...signs([...attack.slice(0, 1), ...defence.slice(0, 1)], 'key-point')];
}

export function showGroup(node, group, point) {
  node.hidden = !group;
  whenChanged(node, [group, point], () => group && fill(node, element('strong', {}, say('group.title', { point })), ' ', group.message));
}
