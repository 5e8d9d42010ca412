// Turns the mouse or a finger into presses and drops on squares.

import { find } from '../dom.js';
import { change, shownPieces, state, variant } from '../store.js';
import { DRAGGED_PIECE, editDraft, editor } from './editing.js';
import { CELL, squareAt } from './geometry.js';
import { carry, putDown } from './pieces.js';
import { player } from './moving.js';

/**
 * @typedef {object} Hand
 * @property {(square: string) => boolean} press Says whether the piece there may be dragged.
 * @property {(from: string, to: string | null) => Promise<void>} drop
 */

const RIGHT_BUTTON = 2;

const board = find('board', SVGSVGElement);
/** @type {{from: string, drawing: boolean} | null} */
let drag = null;

/** @type {() => Hand} */
const hand = () => (state.draft ? editor : player);

/** @type {(event: MouseEvent) => DOMPoint} */
const pointOf = (event) =>
  new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());

/** @type {(event: MouseEvent) => string | null} In the hole too, so that a move there is told why not. */
function squareOf(event) {
  const { x, y } = pointOf(event);
  const square = squareAt(Math.floor(x / CELL), Math.floor(y / CELL));
  return square && state.draft && variant().missing.includes(square) ? null : square;
}

/** @type {(square: string | null, again?: boolean) => void} */
function pointAt(square, again = false) {
  const piece = square ? shownPieces()[square] : undefined;
  board.classList.toggle('over-piece', Boolean(piece));
  if (piece && (again || piece !== state.pointed)) change({ pointed: piece });
}

/** @type {(from: string, to: string) => void} */
function toggleDrawing(from, to) {
  const others = state.drawings.filter((each) => each.from !== from || each.to !== to);
  change({ drawings: others.length < state.drawings.length ? others : [...others, { from, to }] });
}

/** @param {PointerEvent} event */
function press(event) {
  const from = squareOf(event);
  pointAt(from, true);
  putDown();
  const drawing = event.button === RIGHT_BUTTON;
  change(drawing ? { selected: null, premove: null } : { drawings: [] });
  drag = from && (drawing || hand().press(from)) ? { from, drawing } : null;
  if (drag) board.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function move(event) {
  if (!drag) pointAt(squareOf(event));
  else if (!drag.drawing) carry(drag.from, pointOf(event));
}

/** @param {PointerEvent} event */
async function release(event) {
  if (!drag) return;
  const { from, drawing } = drag;
  const to = squareOf(event);
  drag = null;
  if (!drawing) await hand().drop(from, to);
  else if (to) toggleDrawing(from, to);
  if (!drag) putDown();
}

/** @param {DragEvent} event */
function dropFromPalette(event) {
  const piece = event.dataTransfer?.getData(DRAGGED_PIECE);
  const square = squareOf(event);
  if (piece && square) editDraft({ men: { ...shownPieces(), [square]: JSON.parse(piece) } });
}

export function startPointer() {
  board.addEventListener('drop', dropFromPalette);
  board.addEventListener('pointerdown', press);
  board.addEventListener('pointermove', move);
  board.addEventListener('pointerup', release);
  board.addEventListener('pointercancel', () => {
    drag = null;
    putDown();
  });
  // Or a tap would also click whatever it has opened, such as a promotion.
  board.addEventListener('touchend', (event) => event.preventDefault());
  board.addEventListener('contextmenu', (event) => event.preventDefault());
}
