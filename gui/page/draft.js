// The position in the editor, from its opening until it is put on the board.

import { part } from './dom.js';
import { recall, remember } from './memory.js';
import { messageOf, post, request } from './server.js';
import { change, state, watch } from './store.js';

/** @import {Draft} from './types.js' */

const MOST_SET_UPS = 10;

/** @type {() => Draft} */
export function draftOfBoard() {
  const { men, turn, castling, standings, fen } = state.position;
  const { variant, houseRules } = state.game;
  return { variant, houseRules, men, turn, castling, standings, fen, edited: false, tool: 'move' };
}

/** @type {() => Draft[]} Those that were left unfinished, however they were left. The latest first. */
export const earlierSetUps = () => recall('localStorage', 'set-ups', []);

/** @param {number} [index] Of an earlier set-up. Without it, the position on the board. */
export function openDraft(index = -1) {
  const earlier = earlierSetUps();
  /** @type {Draft | null} */
  const left = recall('localStorage', 'set-up', null);
  const kept = [...(left ? [left] : []), ...earlier.filter((_, each) => each !== index)];
  remember('localStorage', 'set-ups', kept.slice(0, MOST_SET_UPS));
  remember('localStorage', 'set-up', null);
  change({ draft: earlier[index] ?? draftOfBoard() });
}

/**
 * The program writes the position down, and says what is wrong with it.
 * @type {(draft: Draft) => Promise<{fen: string, pgn: string, error: string}>}
 */
export const compose = (draft) =>
  request('compose', {}, JSON.stringify(draft)).then(
    (response) => response.json(),
    (error) => ({ fen: '', pgn: '', error: messageOf(error) }),
  );

/** @type {() => Promise<string>} Puts the set-up on the board, or says why not. */
export async function finishDraft() {
  if (state.draft?.edited) {
    const { pgn, error } = await compose(state.draft);
    const refusal = error || (await post('open', { keep: '1' }, pgn));
    part('editor-error').textContent = refusal;
    if (refusal) return refusal;
    remember('localStorage', 'set-up', null);
  }
  change({ draft: null });
  return '';
}

export function startDraft() {
  change({ draft: recall('sessionStorage', 'editing', null) });
  watch(['draft'], () => {
    const { draft } = state;
    remember('sessionStorage', 'editing', draft);
    if (draft?.edited) remember('localStorage', 'set-up', draft);
  });
  // Until it is edited, it is the position on the board.
  watch(['position'], () => {
    if (state.draft?.edited === false)
      change({ draft: { ...draftOfBoard(), tool: state.draft.tool } });
  });
}

export function discardDraft() {
  remember('localStorage', 'set-up', null);
  change({ draft: draftOfBoard() });
}
