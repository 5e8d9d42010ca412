// Asks what a pawn is to become.

import { button, find, html, part } from '../dom.js';
import { state, watch } from '../store.js';
import { KINDS } from '../words.js';
import { icon } from './figures.js';

/** @import {Move} from '../types.js' */

const dialog = find('promotion', HTMLDialogElement);

const chance = () => [state.game.id, state.position.node, state.position.legal.length].join();
let askedAbout = '';

// The question is void once the move can no longer be made: after a flag fall, for one.
export function startPromotion() {
  watch(['game', 'position'], () => chance() !== askedAbout && dialog.close());
}

/**
 * @param {Move[]} moves The same step, with each kind that is allowed.
 * @returns {Promise<Move | undefined>} Nothing if the question is dismissed.
 */
export function choosePromotion(moves) {
  const choices = Object.keys(KINDS)
    .filter((kind) => moves.some(({ promotion }) => promotion === kind))
    .map((kind) =>
      button(
        {},
        () => dialog.close(kind),
        icon({ seat: state.position.turn, kind }),
        html('span', {}, KINDS[kind].name),
      ),
    );
  part('promotion-choices').replaceChildren(...choices);
  askedAbout = chance();
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = () => resolve(moves.find(({ promotion }) => promotion === dialog.returnValue));
    dialog.addEventListener('close', answer, { once: true });
  });
}
