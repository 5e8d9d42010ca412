// How the men move: the card for the man pointed at, and the list in the rules.

import { figure, icon } from '../board/figures.js';
import { html, part, svg } from '../dom.js';
import { state, watch } from '../store.js';
import { KINDS, manName } from '../words.js';

/** @import {Man} from '../types.js' */

const RADIUS = 4;
const OFFSETS = [...Array(2 * RADIUS + 1).keys()].map((index) => index - RADIUS);

/** @type {(man: Man) => SVGElement} A small board with a dot wherever the man can go. */
function diagram(man) {
  const reach = state.setup.reach[man.kind];
  if (!reach) {
    const square = svg('rect', { width: 100, height: 100, class: 'light' });
    return svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': true }, square, figure(man));
  }
  const cells = OFFSETS.flatMap((y) =>
    OFFSETS.flatMap((x) => {
      const box = { x: x * 100, y: y * 100, width: 100, height: 100 };
      const square = svg('rect', { ...box, class: (x + y) % 2 ? 'dark' : 'light' });
      const reached = reach.some(([files, ranks]) => files === Math.abs(x) && ranks === Math.abs(y));
      const dot = { cx: box.x + 50, cy: box.y + 50, r: 30, class: 'reach' };
      return reached ? [square, svg('circle', dot)] : [square];
    }),
  );
  const centre = svg('g', { transform: 'translate(-20 -25) scale(1.4)' }, figure(man));
  const viewBox = [-RADIUS, -RADIUS, OFFSETS.length, OFFSETS.length].map((n) => n * 100).join(' ');
  return svg('svg', { viewBox, 'aria-hidden': true }, ...cells, centre);
}

/** @type {(man: Man, title: string) => HTMLElement} */
function entry(man, title) {
  const heading = html('b', {}, icon(man), title, html('kbd', {}, man.kind));
  const words = html('p', {}, heading, KINDS[man.kind].moves);
  return html('div', { class: 'entry' }, diagram(man), words);
}

/** @type {() => HTMLElement[]} */
export const allEntries = () =>
  Object.entries(KINDS).map(([kind, { name }]) => entry({ seat: 0, kind }, name));

export function startGuide() {
  watch(['pointed'], () => {
    const man = state.pointed;
    if (man) part('guide').replaceChildren(entry(man, manName(man)));
  });
}
