// The buttons under the move list, and the field for typing a move.

import { act, step, turnBoard } from '../actions.js';
import { find, onClick, part } from '../dom.js';
import { command } from '../server.js';
import { isLive, mainLine, state, watch } from '../store.js';

const CONFIRM_MS = 4000;

/** @type {(id: string, enabled: boolean) => void} */
function enable(id, enabled) {
  find(id, HTMLButtonElement).disabled = !enabled;
}

/** @type {(id: string, action: () => void) => void} The first click asks, and the second acts. */
function onConfirmedClick(id, action) {
  const element = part(id);
  const label = element.textContent;
  let timer = 0;
  const ask = (/** @type {boolean} */ asking) => {
    element.classList.toggle('asking', asking);
    element.textContent = asking ? 'Sure?' : label;
    clearTimeout(timer);
    if (asking) timer = setTimeout(ask, CONFIRM_MS, false);
  };
  onClick(id, () => {
    const confirmed = element.classList.contains('asking');
    ask(!confirmed);
    if (confirmed) action();
  });
}

function showControls() {
  const { game, position, tree } = state;
  const onTurn = isLive() && position.legal.length > 0;
  for (const id of ['first', 'back', 'remove']) enable(id, position.parent !== null);
  for (const id of ['forward', 'last']) enable(id, tree[position.node].children.length > 0);
  for (const id of ['hint', 'resign']) enable(id, onTurn);
  for (const id of ['pause', 'end']) enable(id, !game.over);
  enable('take-back', game.canTakeBack);
  enable('promote', !mainLine().includes(position.node));
  part('pause').textContent = game.paused ? 'Resume' : 'Pause';
  part('pause').classList.toggle('primary', game.paused && !game.over);
  part('afterwards').hidden = !game.over;
}

function startTyping() {
  const field = find('typed-move', HTMLInputElement);
  part('typing').addEventListener('submit', async (event) => {
    event.preventDefault();
    const text = field.value;
    const refusal = await command('move', { node: state.position.node, text });
    part('typing-error').textContent = refusal;
    if (!refusal && field.value === text) field.value = '';
  });
  field.addEventListener('input', () => part('typing-error').replaceChildren());
}

export function startControls() {
  for (const to of /** @type {const} */ (['first', 'back', 'forward', 'last'])) {
    onClick(to, () => step(to));
  }
  onClick('turn', turnBoard);
  onClick('take-back', () => act('take-back'));
  onClick('hint', () => act('hint'));
  onClick('pause', () => act('pause', { paused: !state.game.paused }));
  onClick('promote', () => act('promote'));
  onConfirmedClick('resign', () => act('resign'));
  onConfirmedClick('end', () => act('end'));
  onConfirmedClick('remove', () => act('remove'));
  startTyping();
  watch(['game', 'position', 'tree'], showControls);
}
