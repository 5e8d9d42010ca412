// What pressing and dragging mean in the editor.

import { SEATS, change, state, variantNamed } from '../store.js';

/** @import {Draft, Piece, Pieces} from '../types.js' */
/** @import {Hand} from './pointer.js' */

// The type of what is dragged from the palette.
export const DRAGGED_PIECE = 'application/x-quatro-piece';

export const FRESH_STANDINGS = SEATS.map(() => ({ points: 0, state: 'live' }));

/** @type {(draft: Draft) => Pieces} Each as its variant and its seat's state have it look. */
function dressedPieces({ variant, men, standings = FRESH_STANDINGS }) {
  const { points } = variantNamed(variant);
  const dress = (/** @type {Piece} */ { seat, kind, heading }) => {
    if (!points) return { seat, kind: kind === 'D' ? 'Q' : kind, heading };
    const zombie = standings[seat].state === 'zombie' && kind === 'K';
    return { seat, kind, heading, zombie, grey: standings[seat].state !== 'live' && !zombie };
  };
  return Object.fromEntries(Object.entries(men).map(([square, piece]) => [square, dress(piece)]));
}

/** @param {Partial<Draft>} changes */
export function editDraft(changes) {
  if (!state.draft) return;
  const edited = state.draft.edited || Object.keys(changes).some((key) => key !== 'tool');
  const keepsFen = !['men', 'turn', 'castling', 'standings'].some((key) => key in changes);
  const draft = { ...state.draft, edited, fen: keepsFen ? state.draft.fen : undefined, ...changes };
  change({ draft: { ...draft, men: dressedPieces(draft) } });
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
