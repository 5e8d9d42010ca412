// How the pieces move: the card for the piece pointed at, and the list in the rules.

import { figure, icon } from '../board/figures.js';
import { angleOf } from '../board/geometry.js';
import { html, part, svg } from '../dom.js';
import { change, state, variant, watch, whenOther } from '../store.js';
import { describePiece, pieceName } from '../words.js';

/** @import {Piece} from '../types.js' */

/** @type {Record<string, string>} By the squares ahead and to the side. */
const PAWN_MARKS = { '1 0': 'reach', '2 0': 'reach first', '1 1': 'reach capture' };

/** @type {(piece: Piece, x: number, y: number) => string | undefined} What it may do on that square. */
function markAt({ kind, heading = 'n', grey }, x, y) {
  if (grey) return undefined;
  if (kind !== 'P') {
    const reached = state.setup.reach[kind].some(
      ([files, ranks]) => files === Math.abs(x) && ranks === Math.abs(y),
    );
    return reached ? 'reach' : undefined;
  }
  const angle = (angleOf(heading) * Math.PI) / 180;
  const ahead = Math.round(x * Math.sin(angle) - y * Math.cos(angle));
  const aside = Math.abs(x) + Math.abs(y) - ahead;
  return PAWN_MARKS[`${ahead} ${aside}`];
}

/** @type {(piece: Piece) => SVGElement} A small board with a dot wherever the piece can go. */
function diagram(piece) {
  const radius = piece.kind === 'P' ? 2 : 4;
  const offsets = [...Array(2 * radius + 1).keys()].map((index) => index - radius);
  const cells = offsets.flatMap((y) =>
    offsets.flatMap((x) => {
      const box = { x: x * 100, y: y * 100, width: 100, height: 100 };
      const square = svg('rect', { ...box, class: (x + y) % 2 ? 'dark' : 'light' });
      const dot = { cx: box.x + 50, cy: box.y + 50, r: 30, class: markAt(piece, x, y) };
      return dot.class ? [square, svg('circle', dot)] : [square];
    }),
  );
  const transform = piece.kind === 'P' ? undefined : 'translate(-20 -25) scale(1.4)';
  const viewBox = [-radius, -radius, offsets.length, offsets.length].map((n) => n * 100).join(' ');
  return svg('svg', { viewBox, 'aria-hidden': true }, ...cells, svg('g', { transform }, figure(piece)));
}

/** @type {(piece: Piece, title: string) => HTMLElement} */
export function entry(piece, title) {
  const heading = html('b', {}, icon(piece), title, html('kbd', {}, piece.kind));
  const words = html('p', {}, heading, describePiece(piece));
  return html('div', { class: 'entry' }, diagram(piece), words);
}

export function startGuide() {
  const invitation = [...part('guide').children];
  watch(['pointed', 'bottom'], () => {
    const piece = state.pointed;
    part('guide').replaceChildren(...(piece ? [entry(piece, pieceName(piece))] : invitation));
    part('pointed').replaceChildren(...(piece ? [entry(piece, pieceName(piece))] : []));
  });
  whenOther(
    ['game', 'draft'],
    () => `${state.game.id} ${variant().name}`,
    () => change({ pointed: null }),
  );
}
