// One man, drawn from the set in men.svg.

import { find, svg } from '../dom.js';
import { colour } from '../words.js';
import { angleOf } from './geometry.js';

/** @import {Man} from '../types.js' */

/** @type {() => Promise<void>} The set goes inside the board, so that a picture of it is whole. */
export async function loadFigures() {
  const text = await (await fetch('men.svg')).text();
  const set = new DOMParser().parseFromString(text, 'image/svg+xml');
  find('board', SVGSVGElement).prepend(...set.documentElement.children);
}

/** @type {(man: Man, names?: string[]) => SVGGElement} */
export function figure({ seat, kind, heading }, names) {
  const group = svg('g', { class: `man ${colour(seat, names)}` });
  if (kind !== 'P') {
    group.append(svg('use', { href: `#man-${kind}` }));
    return group;
  }
  const arrow = `rotate(${angleOf(heading ?? 'n')} 50 50)`;
  group.append(svg('use', { href: '#man-P' }), svg('use', { href: '#heading', transform: arrow }));
  return group;
}

/** @type {(man: Man, names?: string[]) => SVGSVGElement} A man for use among text. */
export const icon = (man, names) =>
  svg('svg', { class: 'icon', viewBox: '0 0 100 100', 'aria-hidden': true }, figure(man, names));
