// The keyboard.

import { act, step, toggleThreat, turnBoard, undoOrRedo } from './actions.js';
import { showRules } from './dialogs/rules.js';
import { part } from './dom.js';
import { goToMistake } from './panels/review.js';
import { change, mode, state } from './store.js';

/** @type {Record<string, () => unknown>} */
const KEYS = {
  ArrowLeft: () => step('back'),
  ArrowRight: () => step('forward'),
  ArrowUp: () => step('above'),
  ArrowDown: () => step('below'),
  Home: () => step('first'),
  End: () => step('last'),
  Escape: () => change({ selected: null, premove: null, drawings: [] }),
  f: turnBoard,
  h: () => act('hint'),
  l: () => mode() === 'analyse' && part('analysis-on').click(),
  x: toggleThreat,
  n: () => goToMistake(1),
  p: () => goToMistake(-1),
  '/': () => part('typed-move').focus(),
  '?': showRules,
};

/** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
function actionOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const name = key.length === 1 ? key.toLowerCase() : key;
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return KEYS[name];
  return name === 'z' ? () => undoOrRedo(shiftKey ? 'redo' : 'undo') : undefined;
}

/** @type {(event: KeyboardEvent) => boolean} An empty move field passes on the arrow keys. */
function isForField({ target, key }) {
  if (target instanceof HTMLInputElement && target.type === 'text') {
    return target.value !== '' || key.length === 1;
  }
  // A closed menu leaves the keys to the board. Space opens it.
  return target instanceof HTMLTextAreaElement;
}

export function startKeys() {
  addEventListener('keydown', (event) => {
    const action = actionOf(event);
    if (!action || isForField(event) || document.querySelector('dialog[open]')) return;
    if (state.draft && action !== turnBoard) return;
    event.preventDefault();
    action();
  });
}
