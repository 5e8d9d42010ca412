// What pressing and dragging mean in the editor.

import { change, state } from '../store.js';

/** @import {Draft, Man} from '../types.js' */
/** @import {Hand} from './pointer.js' */

// The type of what is dragged from the palette.
export const DRAGGED_MAN = 'application/x-quatro-man';

/** @param {Partial<Draft>} changes */
export function editDraft(changes) {
  if (!state.draft) return;
  const edited = state.draft.edited || Object.keys(changes).some((key) => key !== 'tool');
  change({ draft: { ...state.draft, edited, ...changes } });
}

/** @type {(one: Man | undefined, other: Man) => boolean} */
export const isSameMan = (one, other) =>
  one?.seat === other.seat && one.kind === other.kind && one.heading === other.heading;

/** @type {Hand} */
export const editor = {
  press(square) {
    if (!state.draft) return false;
    const { tool } = state.draft;
    const { [square]: man, ...men } = state.draft.men;
    if (tool === 'move') return Boolean(man);
    if (tool !== 'erase' && !isSameMan(man, tool)) men[square] = tool;
    editDraft({ men });
    return false;
  },

  async drop(from, to) {
    const { [from]: man, ...men } = state.draft?.men ?? {};
    if (to) men[to] = man;
    editDraft({ men });
  },
};
