// The keyboard.

import { act, step, turnBoard } from './actions.js';
import { part } from './dom.js';
import { showRules } from './panels/header.js';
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
  '/': () => part('typed-move').focus(),
  '?': showRules,
};

/** @type {(event: KeyboardEvent) => boolean} An empty move field passes on the arrow keys. */
function isForField({ target, key }) {
  if (target instanceof HTMLInputElement && target.type === 'text') {
    return target.value !== '' || key.length === 1;
  }
  return target instanceof Element && target.closest('select, textarea') !== null;
}

export function startKeys() {
  addEventListener('keydown', (event) => {
    const action = KEYS[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isForField(event) || document.querySelector('dialog[open]')) return;
    if (state.draft && action !== turnBoard) return;
    event.preventDefault();
    action();
  });
}
