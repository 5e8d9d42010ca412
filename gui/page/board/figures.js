// One piece, drawn from the set in pieces.svg.

import { find, svg } from '../dom.js';
import { sleep } from '../server.js';
import { colour } from '../words.js';
import { angleOf } from './geometry.js';

/** @import {Piece} from '../types.js' */

const RETRY_MS = 1000;

async function fetchSet() {
  const response = await fetch(new URL('../pieces.svg', import.meta.url));
  return response.ok ? response.text() : '';
}

/** @type {() => Promise<void>} The set goes inside the board, so that a picture of it is whole. */
export async function loadFigures() {
  let text;
  while (!(text = await fetchSet().catch(() => ''))) await sleep(RETRY_MS);
  const set = new DOMParser().parseFromString(text, 'image/svg+xml');
  find('board', SVGSVGElement).prepend(...set.documentElement.children);
}

/** @type {(piece: Piece, names?: string[]) => SVGGElement} */
export function figure({ seat, kind, heading, grey, zombie }, names) {
  const group = svg('g', { class: `piece ${grey ? 'grey' : colour(seat, names)}` });
  if (kind !== 'P' || grey) {
    group.append(svg('use', { href: zombie ? '#zombie' : `#piece-${kind}` }));
    return group;
  }
  const arrow = `rotate(${angleOf(heading ?? 'n')} 50 50)`;
  group.append(svg('use', { href: '#piece-P' }), svg('use', { href: '#heading', transform: arrow }));
  return group;
}

/** @type {(piece: Piece, names?: string[]) => SVGSVGElement} A piece for use among text. */
export const icon = (piece, names) =>
  svg('svg', { class: 'icon', viewBox: '0 0 100 100', 'aria-hidden': true }, figure(piece, names));
