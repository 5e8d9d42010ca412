// The buttons under the move list, and the field for typing a move.

import { act, step, turnBoard, undoOrRedo } from '../actions.js';
import { find, onClick, part } from '../dom.js';
import { isKnockedOut } from '../knocked-out.js';
import { command } from '../server.js';
import {
  here,
  isLive,
  mainLine,
  mode,
  onOtherGame,
  onOtherPosition,
  state,
  variant,
  watch,
  whenOther,
} from '../store.js';

// A second click counts only after the first of these, so that a double click does not confirm.
const DEAF_MS = 500;
const CONFIRM_MS = 10_000;

/** @type {(id: string, enabled: boolean) => void} */
function enable(id, enabled) {
  find(id, HTMLButtonElement).disabled = !enabled;
}

/** @type {(id: string, action: () => void) => void} For what a double click must not do twice. */
function onSingleClick(id, action) {
  part(id).addEventListener('click', ({ detail }) => detail > 1 || action());
}

/**
 * The first click asks, and the second gives the command. The question lapses with its subject.
 * @param {string} name Of the button and of the command.
 * @param {() => object} subject
 */
function onConfirmedClick(name, subject) {
  const element = part(name);
  const label = element.textContent;
  /** @type {number[]} */
  let timers = [];
  const ask = (/** @type {boolean} */ asking) => {
    element.classList.toggle('asking', asking);
    element.textContent = asking ? 'Sure?' : label;
    element.ariaDisabled = String(asking);
    timers.forEach(clearTimeout);
    if (!asking) return;
    timers = [
      setTimeout(() => (element.ariaDisabled = 'false'), DEAF_MS),
      setTimeout(ask, CONFIRM_MS, false),
    ];
  };
  element.addEventListener('click', ({ detail }) => {
    if (element.ariaDisabled === 'true' || detail > 1) return;
    const confirmed = element.classList.contains('asking');
    ask(!confirmed);
    if (confirmed) void act(name, subject());
  });
  element.addEventListener('blur', () => ask(false));
  whenOther(
    ['game', 'position'],
    () => JSON.stringify([mode(), subject()]),
    () => ask(false),
  );
}

function showControls() {
  const { game, position, tree } = state;
  const onTurn = isLive() && position.legal.length > 0;
  for (const id of ['first', 'back', 'remove']) enable(id, position.parent !== null);
  for (const id of ['forward', 'last']) enable(id, tree[position.node].children.length > 0);
  for (const id of ['hint', 'resign']) enable(id, onTurn);
  const hasEngines = position.alive.some((seat) => game.players[seat].engine !== null);
  enable('offer-draw', onTurn && hasEngines);
  for (const id of ['pause', 'end']) enable(id, !game.over);
  enable('take-back', game.canTakeBack);
  enable('undo', game.canUndo);
  enable('redo', game.canRedo);
  enable('promote', !mainLine().includes(position.node));
  part('pause').textContent = game.paused ? 'Resume' : 'Pause';
  part('pause').classList.toggle('primary', game.paused && !game.over);
  part('afterwards').hidden = position.node !== game.live || !(game.over || isKnockedOut());
  part('hurry').hidden = game.over;
  part('hurry').ariaPressed = String(game.hurried);
  part('claim').hidden = !position.canClaim;
  part('return').hidden = position.node === game.live;
  find('typed-move', HTMLInputElement).placeholder =
    `Type a move, such as ${variant().fen4 ? 'h2h4' : 'd5d7'}`;
}

function startTyping() {
  const field = find('typed-move', HTMLInputElement);
  part('typing').addEventListener('submit', async (event) => {
    event.preventDefault();
    const text = field.value;
    if (mode() === 'play' && /^\s*resign\s*$/i.test(text) && state.position.legal.length > 0) {
      field.value = '';
      part('resign').focus();
      return part('resign').click();
    }
    const refusal = await command('move', { ...here(), text });
    part('typing-error').textContent = refusal;
    if (!refusal && field.value === text) field.value = '';
  });
  const clearError = () => part('typing-error').replaceChildren();
  field.addEventListener('input', clearError);
  onOtherPosition(clearError);
  onOtherGame(() => (field.value = ''));
}

export function startControls() {
  for (const to of /** @type {const} */ (['first', 'back', 'forward', 'last'])) {
    onClick(to, () => step(to));
  }
  onClick('turn', turnBoard);
  onSingleClick('take-back', () => act('take-back', { game: state.game.id }));
  onClick('hint', () => act('hint'));
  onSingleClick('pause', () => act('pause', { paused: !state.game.paused }));
  onSingleClick('hurry', () => act('hurry', { on: !state.game.hurried }));
  onSingleClick('claim', () => act('resign', here()));
  onClick('promote', () => act('promote', here()));
  onClick('return', () => step('last'));
  for (const name of /** @type {const} */ (['undo', 'redo'])) onClick(name, () => undoOrRedo(name));
  onConfirmedClick('resign', here);
  onConfirmedClick('offer-draw', here);
  onConfirmedClick('end', () => ({ game: state.game.id }));
  onConfirmedClick('remove', here);
  startTyping();
  watch(['game', 'position', 'tree'], showControls);
}
