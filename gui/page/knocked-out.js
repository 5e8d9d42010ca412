// How the game has ended for the people in it, when they are all out and the engines are not.

import { people, state, variant } from './store.js';
import { causeOf, seatName } from './words.js';

/** @import {Elimination} from './types.js' */

const PLACES = ['first', 'second', 'third', 'fourth'];

/** @type {() => Elimination[]} None while one of them is in the position on the board. */
function fates() {
  const { alive, eliminations } = state.position;
  if (state.game.mode !== 'play' || people().some((seat) => alive.includes(seat))) return [];
  return eliminations.filter(({ seat }) => people().includes(seat));
}

/** @type {() => boolean} */
export const isKnockedOut = () => fates().length > 0;

/** @type {(fate: Elimination) => string} */
function placeOf(fate) {
  const { alive, eliminations } = state.position;
  return PLACES[alive.length + eliminations.length - 1 - eliminations.indexOf(fate)];
}

/** @type {() => {title: string, detail: string}} */
export function describeKnockout() {
  const [last, ...others] = fates().toReversed();
  const how = `${seatName(last.seat)} ${causeOf(last)}.`;
  if (variant().teams) return { title: 'You are out', detail: `${how} The engines play on.` };
  const earlier = others.map((fate) => ` ${seatName(fate.seat)} finished ${placeOf(fate)}.`);
  const who = others.length > 0 ? seatName(last.seat) : 'You';
  return { title: `${who} finished ${placeOf(last)}`, detail: how + earlier.join('') };
}
