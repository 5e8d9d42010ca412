// What pressing and dragging mean in the editor.

import { change, state } from '../store.js';

/** @import {Draft, Piece} from '../types.js' */
/** @import {Hand} from './pointer.js' */

// The type of what is dragged from the palette.
export const DRAGGED_PIECE = 'application/x-quatro-piece';

/** @param {Partial<Draft>} changes */
export function editDraft(changes) {
  if (!state.draft) return;
  const edited = state.draft.edited || Object.keys(changes).some((key) => key !== 'tool');
  const fen = ['men', 'turn', 'castling'].some((key) => key in changes) ? undefined : state.draft.fen;
  change({ draft: { ...state.draft, edited, fen, ...changes } });
}

/** @type {(one: Piece | undefined, other: Piece) => boolean} */
export const isSamePiece = (one, other) =>
  one?.seat === other.seat && one.kind === other.kind && one.heading === other.heading;

/** @type {Hand} */
export const editor = {
  press(square) {
    if (!state.draft) return false;
    const { tool } = state.draft;
    const { [square]: piece, ...men } = state.draft.men;
    if (tool === 'move') return Boolean(piece);
    if (tool !== 'erase' && !isSamePiece(piece, tool)) men[square] = tool;
    editDraft({ men });
    return false;
  },

  async drop(from, to) {
    const { [from]: piece, ...men } = state.draft?.men ?? {};
    if (to) men[to] = piece;
    editDraft({ men });
  },
};
