// How the game has ended for the people in it, when they are all out and the engines are not.

import { people, state, variant } from './store.js';
import { PLACES, causeOf, pointsText, seatName } from './words.js';

/** @import {Elimination} from './types.js' */

/** @type {() => Elimination[]} None while one of them is in the position on the board. */
function fates() {
  const { alive, eliminations } = state.position;
  if (state.game.mode !== 'play' || people().some((seat) => alive.includes(seat))) return [];
  return eliminations.filter(({ seat, zombie }) => !zombie && people().includes(seat));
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
  if (variant().points) {
    const points = pointsText(state.position.standings[last.seat].points);
    return { title: 'You are out', detail: `${how} Its ${points} will count for a place at the end.` };
  }
  const earlier = others.map((fate) => ` ${seatName(fate.seat)} finished ${placeOf(fate)}.`);
  const who = others.length > 0 ? seatName(last.seat) : 'You';
  return { title: `${who} finished ${placeOf(last)}`, detail: how + earlier.join('') };
}
