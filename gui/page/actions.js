// Commands whose refusal has no field to stand beside, and so is shown under the status.

import { part } from './dom.js';
import { command } from './server.js';
import { change, here, state } from './store.js';

/** @import {Move} from './types.js' */

/** @type {(text: string) => void} */
export function showRefusal(text) {
  part('refusal').textContent = text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(name: string, args?: object) => Promise<void>} */
export async function act(name, args) {
  showRefusal(await command(name, args));
}

/** @type {(move: Move) => Promise<void>} */
export const playMove = ({ from, to, promotion = '' }) =>
  act('move', { ...here(), text: from + to + promotion });

/** @type {(node: number) => Promise<void>} */
export const goTo = (node) => act('go', { node });

/** @type {(to: 'first' | 'back' | 'forward' | 'last' | 'above' | 'below') => Promise<void>} */
export const step = (to) => act('step', { to });

/** @type {(name: 'undo' | 'redo') => Promise<void>} */
export const undoOrRedo = (name) => act(name, { game: state.game.id });

/** @type {() => Promise<void>} */
export const toggleThreat = () => act('threat', { on: !state.analysis.threat });

/** @type {() => void} */
export const turnBoard = () => change({ bottom: (state.bottom + 1) % 4 });
