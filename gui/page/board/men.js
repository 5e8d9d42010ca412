// The men on the board. Only those that change are drawn again.

import { find } from '../dom.js';
import { shownMen, state, variant, watch } from '../store.js';
import { figure } from './figures.js';
import { CELL, cornerOf, translate } from './geometry.js';

/** @import {Man, Position} from '../types.js' */

const SLIDE_MS = 180;

/** @type {Map<string, {look: string, element: SVGGElement}>} By square. */
const drawn = new Map();
/** @type {Position | null} */
let previous = null;
/** @type {Set<string>} The squares of men that are drawn somewhere else for the moment. */
const lifted = new Set();

/** @type {(man: Man | undefined) => string} */
const lookOf = (man) =>
  man ? [variant().name, state.bottom, man.seat, man.kind, man.heading].join() : '';

function drawMen() {
  const men = shownMen();
  for (const [square, { look, element }] of drawn) {
    if (look === lookOf(men[square])) continue;
    element.remove();
    drawn.delete(square);
  }
  for (const [square, man] of Object.entries(men)) {
    if (drawn.has(square)) continue;
    const element = figure(man);
    element.setAttribute('transform', translate(cornerOf(square)));
    Object.assign(element.dataset, { at: square, kind: man.kind });
    find('men', SVGGElement).append(element);
    drawn.set(square, { look: lookOf(man), element });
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

/** @type {() => void} Returns each lifted man to his square, unless he has moved. */
export function putDown() {
  for (const square of lifted) {
    drawn.get(square)?.element.setAttribute('transform', translate(cornerOf(square)));
  }
  lifted.clear();
}

export function startMen() {
  watch(['position', 'draft', 'bottom', 'game'], () => {
    drawMen();
    if (previous && !state.draft) animateStep(previous, state.position);
    previous = state.position;
  });
}
