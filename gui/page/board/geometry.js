// Where squares are drawn. Columns and rows count from the top left of the screen.

import { state } from '../store.js';

export const SIZE = 14;
export const CELL = 100;

const FILES = 'abcdefghijklmn';

/** @type {(column: number, row: number, quarters: number) => [number, number]} Anticlockwise. */
function turned(column, row, quarters) {
  return quarters === 0 ? [column, row] : turned(row, SIZE - 1 - column, quarters - 1);
}

/** @type {(square: string) => {x: number, y: number}} The top left corner. */
export function cornerOf(square) {
  const rank = Number(square.slice(1));
  const [column, row] = turned(FILES.indexOf(square[0]), SIZE - rank, state.bottom);
  return { x: column * CELL, y: row * CELL };
}

/** @type {(square: string) => {x: number, y: number}} */
export function centreOf(square) {
  const { x, y } = cornerOf(square);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** @type {(column: number, row: number) => string | null} */
export function squareAt(column, row) {
  if (Math.min(column, row) < 0 || Math.max(column, row) >= SIZE) return null;
  const [file, fromTop] = turned(column, row, (4 - state.bottom) % 4);
  return FILES[file] + (SIZE - fromTop);
}

/** @type {(one: string, other: string) => [number, number]} In files and in ranks. */
export const distanceBetween = (one, other) => [
  Math.abs(FILES.indexOf(one[0]) - FILES.indexOf(other[0])),
  Math.abs(Number(one.slice(1)) - Number(other.slice(1))),
];

/** @type {(one: string, other: string) => string[]} None unless the two are in line. */
export function squaresBetween(one, other) {
  const [files, ranks] = distanceBetween(one, other);
  const steps = files === ranks || files * ranks === 0 ? Math.max(files, ranks) : 0;
  const [start, end] = [one, other].map(cornerOf);
  const along = (/** @type {'x' | 'y'} */ axis, /** @type {number} */ step) =>
    (start[axis] + ((end[axis] - start[axis]) * step) / steps) / CELL;
  return [...Array(steps).keys()].slice(1).flatMap((step) => squareAt(along('x', step), along('y', step)) ?? []);
}

/** @type {(heading: string) => number} In degrees, clockwise from the top of the screen. */
export const angleOf = (heading) => ('nesw'.indexOf(heading) - state.bottom) * 90;

/** @type {(point: {x: number, y: number}) => string} */
export const translate = ({ x, y }) => `translate(${x} ${y})`;
