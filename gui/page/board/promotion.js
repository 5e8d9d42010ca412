// Asks what a pawn is to become.

import { button, find, html, part } from '../dom.js';
import { state } from '../store.js';
import { KINDS } from '../words.js';
import { icon } from './figures.js';

/** @import {Move} from '../types.js' */

/**
 * @param {Move[]} moves The same step, with each kind that is allowed.
 * @returns {Promise<Move | undefined>} Nothing if the question is dismissed.
 */
export function choosePromotion(moves) {
  const dialog = find('promotion', HTMLDialogElement);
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
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = () => resolve(moves.find(({ promotion }) => promotion === dialog.returnValue));
    dialog.addEventListener('close', answer, { once: true });
  });
}
