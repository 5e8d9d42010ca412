// What is marked on the squares: the last moves, checks, the chosen piece and where it may go.

import { find, svg } from '../dom.js';
import { state, watch } from '../store.js';
import { colour, markOf } from '../words.js';
import { figure } from './figures.js';
import { CELL, centreOf, cornerOf, translate } from './geometry.js';

/** @import {SeatMove} from '../types.js' */

/** @type {(square: string, name: string) => SVGElement} */
const tint = (square, name) =>
  svg('rect', { ...cornerOf(square), width: CELL, height: CELL, class: name });

/** @type {(square: string, radius: number, name: string) => SVGElement} */
function disc(square, radius, name) {
  const { x, y } = centreOf(square);
  return svg('circle', { cx: x, cy: y, r: radius, class: name, 'data-on': square });
}

/** @type {(move: SeatMove, age: number) => SVGElement} */
function lastMove({ from, to, seat }, age) {
  const [start, end] = [from, to].map(centreOf);
  return svg(
    'g',
    { class: `last ${colour(seat)} ${age === 0 ? 'latest' : ''}` },
    tint(from, 'tint'),
    tint(to, 'tint'),
    svg('line', { x1: start.x, y1: start.y, x2: end.x, y2: end.y }),
    disc(from, 7, 'origin'),
  );
}

/** @type {() => SVGElement[]} */
function beneathPieces() {
  const { position, selected, premove } = state;
  const checkedKings = Object.keys(position.men).filter(
    (square) =>
      position.men[square].kind === 'K' && position.checked.includes(position.men[square].seat),
  );
  return [
    ...position.last.map(lastMove).reverse(),
    ...(selected ? [tint(selected, 'selected')] : []),
    ...checkedKings.map((square) => disc(square, 72, 'check')),
    ...checkedKings
      .filter((square) => position.checkmated.includes(position.men[square].seat))
      .map((square) => tint(square, 'checkmate')),
    ...(premove ? [tint(premove.from, 'premove'), tint(premove.to, 'premove')] : []),
  ];
}

/** @type {() => SVGElement[]} The "?" or "!" of the move just played. */
function badge() {
  const node = state.tree[state.position.node];
  const mark = markOf(node.nags);
  const [move] = state.position.last;
  if (!mark || move?.seat !== node.seat) return [];
  const { x, y } = cornerOf(move.to);
  const place = { class: `badge ${mark.name}`, transform: translate({ x: x + 82, y: y + 18 }) };
  return [svg('g', place, svg('circle', { r: 22 }), svg('text', { y: 9 }, mark.glyph))];
}

/** @type {() => SVGElement[]} The pieces taken in the last round, small, where they fell. */
function fallen() {
  const { captures, ply, last } = state.position;
  return captures
    .filter((capture) => capture.ply > ply - last.length)
    .map(({ square, man: piece }) => {
      const { x, y } = cornerOf(square);
      const transform = `${translate({ x: x - 6, y: y + 62 })} scale(.42)`;
      return svg(
        'g',
        { class: 'fallen', transform },
        svg('circle', { cx: 50, cy: 50, r: 56 }),
        figure(piece),
      );
    });
}

/** @type {() => SVGElement[]} */
function abovePieces() {
  const { legal, men } = state.position;
  const moves = legal.filter(({ from }) => from === state.selected);
  const targets = new Set(moves.flatMap(({ to, rook }) => (rook ? [to, rook] : [to])));
  const dots = [...targets].map((to) =>
    men[to] ? disc(to, 45, 'target capture') : disc(to, 15, 'target'),
  );
  return [...fallen(), ...dots, ...badge()];
}

export function startMarks() {
  watch(['position', 'tree', 'selected', 'premove', 'draft', 'bottom'], () => {
    find('beneath', SVGGElement).replaceChildren(...(state.draft ? [] : beneathPieces()));
    find('above', SVGGElement).replaceChildren(...(state.draft ? [] : abovePieces()));
  });
}
