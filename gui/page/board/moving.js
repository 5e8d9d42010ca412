// What pressing and dragging mean in a game: choosing a piece, moving it, or a premove.

import { playMove, showRefusal } from '../actions.js';
import {
  change,
  isLive,
  mainLine,
  onOtherGame,
  people,
  state,
  variant,
  watch,
  whenOther,
} from '../store.js';
import { centreOf, distanceBetween, squaresBetween } from './geometry.js';
import { carry, putDown } from './pieces.js';
import { choosePromotion } from './promotion.js';

/** @import {Hand} from './pointer.js' */

/** @type {(from: string, to: string) => import('../types.js').Move[]} */
const movesBetween = (from, to) =>
  state.position.legal.filter((move) => move.from === from && [move.to, move.rook].includes(to));

/** @type {() => boolean} */
const mayMoveNow = () => state.position.legal.length > 0;

/** @type {() => boolean} */
const mayPremove = () => isLive() && !state.game.paused && !mayMoveNow();

/** @type {(square: string) => boolean} Whether its piece is one that a person moves in the game. */
function isPersons(square) {
  const piece = state.position.men[square];
  return people().includes(piece?.seat) && state.position.alive.includes(piece.seat);
}

/** @type {(square: string) => boolean} */
function isOwn(square) {
  const piece = state.position.men[square];
  if (mayMoveNow()) return piece?.seat === state.position.turn && !piece.grey;
  return isLive() && isPersons(square);
}

/** @type {(from: string, to: string) => boolean} Whether it could capture there on an empty board. */
function couldCapture(from, to) {
  const [files, ranks] = distanceBetween(from, to);
  const reach = state.setup.reach[state.position.men[from].kind] ?? [[1, 1]];
  const has = (/** @type {number[]} */ ...step) =>
    reach.some((each) => String(each) === String(step));
  const inLine = files === ranks || files * ranks === 0;
  return has(files, ranks) || (inLine && has(2 * Math.sign(files), 2 * Math.sign(ranks)));
}

/**
 * Whether a click on a second piece is meant as a move. Otherwise it chooses that piece, or only
 * asks what it is. Castling aims at a piece of one's own, and so does a premove that recaptures.
 * @type {(from: string, to: string) => boolean}
 */
function aimsAt(from, to) {
  if (movesBetween(from, to).length > 0) return true;
  if (isOwn(to)) return mayPremove() && couldCapture(from, to);
  const blocks = (/** @type {string} */ square) =>
    square in state.position.men || variant().missing.includes(square);
  return couldCapture(from, to) && !squaresBetween(from, to).some(blocks);
}

/** @type {(from: string, to: string) => Promise<void>} */
async function tryMove(from, to) {
  change({ selected: null });
  if (mayPremove()) return change({ premove: { from, to, node: state.position.node } });
  const moves = movesBetween(from, to);
  // The program says what is wrong with it.
  if (moves.length === 0) return playMove({ from, to });
  const move = moves.length > 1 ? await choosePromotion(moves) : moves[0];
  if (!move) return undefined;
  // The move is among the legal ones, so the piece need not wait for the program's answer.
  carry(from, centreOf(move.to));
  await playMove(move);
  return putDown();
}

let wasSelected = false;
let holdsOwn = false;

/** @type {Hand} */
export const player = {
  press(square) {
    const { selected } = state;
    wasSelected = selected === square;
    change({ premove: null });
    showRefusal('');
    const hasPiece = square in state.position.men;
    if (selected && !wasSelected && (!hasPiece || aimsAt(selected, square))) {
      void tryMove(selected, square);
      return false;
    }
    holdsOwn = isOwn(square);
    change({ selected: holdsOwn ? square : null });
    return hasPiece;
  },

  async drop(from, to) {
    // The program says whose piece it is, or why none may move.
    if (!holdsOwn && to && to !== from) await playMove({ from, to });
    // A piece that was taken, or whose turn ended, while it was being dragged is no longer selected.
    if (state.selected !== from) return;
    if (to && to !== from) await tryMove(from, to);
    else if (!to || wasSelected) change({ selected: null });
  },
};

// A premove stands only while the game runs on from the position in which it was made.
function playPremove() {
  const { premove, position, game, absence } = state;
  if (!premove) return;
  const owner = position.men[premove.from]?.seat;
  const runsOn = !absence && isLive() && !game.paused && mainLine().includes(premove.node);
  const waiting = runsOn && isPersons(premove.from);
  if (waiting && (owner !== position.turn || !mayMoveNow())) return;
  change({ premove: null });
  if (waiting) void tryMove(premove.from, premove.to);
}

export function startMoving() {
  onOtherGame(() => change({ selected: null, premove: null, drawings: [] }));
  whenOther(
    ['position'],
    () => state.position.fen,
    () => change({ drawings: [] }),
  );
  watch(['position', 'game', 'absence'], () => {
    if (state.selected && !isOwn(state.selected)) change({ selected: null });
    playPremove();
  });
}
