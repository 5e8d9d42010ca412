// What pressing and dragging mean in a game: choosing a man, moving him, or a premove.

import { playMove } from '../actions.js';
import { change, isLive, people, state, watch } from '../store.js';
import { centreOf } from './geometry.js';
import { carry, putDown } from './men.js';
import { choosePromotion } from './promotion.js';

/** @import {Hand} from './pointer.js' */

/** @type {(from: string, to: string) => import('../types.js').Move[]} */
const movesBetween = (from, to) =>
  state.position.legal.filter((move) => move.from === from && move.to === to);

/** @type {() => boolean} */
const mayMoveNow = () => state.position.legal.length > 0;

/** @type {(square: string) => boolean} */
function isOwn(square) {
  const seat = state.position.men[square]?.seat;
  return mayMoveNow() ? seat === state.position.turn : isLive() && people().includes(seat);
}

/** @type {(from: string, to: string) => Promise<void>} */
async function tryMove(from, to) {
  change({ selected: null });
  if (!mayMoveNow()) {
    if (!isOwn(to)) change({ premove: { from, to } });
    return;
  }
  const moves = movesBetween(from, to);
  const move = moves.length > 1 ? await choosePromotion(moves) : moves[0];
  if (!move) return;
  // The move is among the legal ones, so the man need not wait for the program's answer.
  carry(from, centreOf(to));
  await playMove(move);
  putDown();
}

let wasSelected = false;

/** @type {Hand} */
export const player = {
  press(square) {
    const { selected } = state;
    wasSelected = selected === square;
    change({ premove: null });
    if (isOwn(square)) {
      change({ selected: square });
      return true;
    }
    if (selected) void tryMove(selected, square);
    return false;
  },

  async drop(from, to) {
    if (to && to !== from) await tryMove(from, to);
    else if (!to || wasSelected) change({ selected: null });
  },
};

function playPremove() {
  const { premove, position } = state;
  if (!premove) return;
  const owner = position.men[premove.from]?.seat;
  const waiting = isLive() && people().includes(owner);
  if (waiting && (owner !== position.turn || !mayMoveNow())) return;
  change({ premove: null });
  if (waiting) void tryMove(premove.from, premove.to);
}

export function startMoving() {
  let fen = '';
  watch(['position'], () => {
    if (fen !== state.position.fen) change({ drawings: [] });
    fen = state.position.fen;
    if (state.selected && !isOwn(state.selected)) change({ selected: null });
    playPremove();
  });
}
