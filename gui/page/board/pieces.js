// The pieces on the board. Only those that change are drawn again.

import { find } from '../dom.js';
import { shownPieces, state, variant, watch } from '../store.js';
import { figure } from './figures.js';
import { CELL, cornerOf, translate } from './geometry.js';

/** @import {Piece, Position} from '../types.js' */

const SLIDE_MS = 180;

/** @type {Map<string, {look: string, element: SVGGElement}>} By square. */
const drawn = new Map();
/** @type {Position | null} */
let previous = null;
/** @type {Set<string>} The squares of pieces that are drawn somewhere else for the moment. */
const lifted = new Set();

/** @type {(piece: Piece | undefined) => string} */
const lookOf = (piece) =>
  piece ? [variant().name, state.bottom, piece.seat, piece.kind, piece.heading, piece.grey, piece.zombie].join() : '';

function drawPieces() {
  const pieces = shownPieces();
  for (const [square, { look, element }] of drawn) {
    if (look === lookOf(pieces[square])) continue;
    element.remove();
    drawn.delete(square);
  }
  for (const [square, piece] of Object.entries(pieces)) {
    if (drawn.has(square)) continue;
    const element = figure(piece);
    element.setAttribute('transform', translate(cornerOf(square)));
    Object.assign(element.dataset, { at: square, kind: piece.kind });
    find('pieces', SVGGElement).append(element);
    drawn.set(square, { look: lookOf(piece), element });
  }
}

/** @type {(from: string, to: string) => void} */
function slide(from, to) {
  if (lifted.has(from) || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const frames = [from, to].map(cornerOf).map(({ x, y }) => ({
    transform: `translate(${x}px, ${y}px)`,
  }));
  drawn.get(to)?.element.animate(frames, { duration: SLIDE_MS, easing: 'ease-out' });
}

/** @type {(before: Position, after: Position) => void} */
function animateStep(before, after) {
  const [made] = after.last;
  const [unmade] = before.last;
  if (made && after.parent === before.node) slide(made.from, made.to);
  if (unmade && before.parent === after.node) slide(unmade.to, unmade.from);
}

/** @type {(square: string, point: {x: number, y: number}) => void} */
export function carry(square, { x, y }) {
  const element = drawn.get(square)?.element;
  if (!element) return;
  if (element.nextSibling) element.parentNode?.append(element);
  lifted.add(square);
  element.setAttribute('transform', translate({ x: x - CELL / 2, y: y - CELL / 2 }));
}

/** @type {() => void} Returns each lifted piece to its square, unless it has moved. */
export function putDown() {
  for (const square of lifted) {
    drawn.get(square)?.element.setAttribute('transform', translate(cornerOf(square)));
  }
  lifted.clear();
}

export function startPieces() {
  watch(['position', 'draft', 'bottom', 'game'], () => {
    drawPieces();
    if (previous && !state.draft) animateStep(previous, state.position);
    previous = state.position;
  });
}
