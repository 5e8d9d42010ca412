// Commands whose refusal has no field to stand beside, and so is shown under the status.

import { part } from './dom.js';
import { command } from './server.js';
import { change, state } from './store.js';

/** @import {Move} from './types.js' */

/** @type {(name: string, args?: object) => Promise<void>} */
export async function act(name, args) {
  part('refusal').textContent = await command(name, args);
}

/** @type {(move: Move) => Promise<void>} */
export const playMove = ({ from, to, promotion = '' }) =>
  act('move', { node: state.position.node, text: from + to + promotion });

/** @type {(node: number) => Promise<void>} */
export const goTo = (node) => act('go', { node });

/** @type {(to: 'first' | 'back' | 'forward' | 'last' | 'above' | 'below') => Promise<void>} */
export const step = (to) => act('step', { to });

/** @type {() => void} */
export const turnBoard = () => change({ bottom: (state.bottom + 1) % 4 });
