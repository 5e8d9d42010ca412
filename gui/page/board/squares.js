// The empty board and its coordinates.

import { find, svg } from '../dom.js';
import { state, variant, watch } from '../store.js';
import { CELL, SIZE, squareAt } from './geometry.js';

const LINES = [...Array(SIZE).keys()];

/** @type {(column: number, row: number) => SVGElement[]} */
function drawSquare(column, row) {
  const square = squareAt(column, row) ?? '';
  if (variant().missing.includes(square)) return [];
  const shade = (column + row + state.bottom) % 2 ? 'dark' : 'light';
  const box = { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
  return [svg('rect', { ...box, class: shade, 'data-square': square })];
}

/** @type {(line: number) => SVGElement[]} */
function drawLabels(line) {
  const across = squareAt(line, 0) ?? '';
  const down = squareAt(0, line) ?? '';
  const sideways = state.bottom % 2 === 1;
  const middle = (line + 0.5) * CELL;
  return [
    svg('text', { x: middle, y: SIZE * CELL + 26 }, sideways ? across.slice(1) : across[0]),
    svg('text', { x: -18, y: middle + 8 }, sideways ? down[0] : down.slice(1)),
  ];
}

export function startSquares() {
  let drawn = '';
  watch(['game', 'draft', 'bottom'], () => {
    const wanted = `${variant().name} ${state.bottom}`;
    if (wanted === drawn) return;
    drawn = wanted;
    find('squares', SVGGElement).replaceChildren(
      ...LINES.flatMap((row) => LINES.flatMap((column) => drawSquare(column, row))),
      ...LINES.flatMap(drawLabels),
    );
  });
}
