// The dialog that sets up a game.

import { editDraft } from '../board/editing.js';
import { fillMenu, find, html, onClick, part } from '../dom.js';
import { finishDraft } from '../draft.js';
import { recall, remember } from '../memory.js';
import { command } from '../server.js';
import { SEATS, change, state, variantNamed } from '../store.js';
import { VARIANT_TITLES, describeSides } from '../words.js';
import { readRules, refreshRules, writeRules } from './rule-fields.js';
import { readPlayers, refreshPlayers, startPlayers, writePlayers } from './seat-fields.js';

/** @import {Player, TimeControl} from '../types.js' */
/** @typedef {{variant: string, houseRules: string, players: Player[], clock: TimeControl | null, moveTime: number}} Choice */

const dialog = find('new-game', HTMLDialogElement);
const variantMenu = find('new-variant', HTMLSelectElement);
const fromHere = find('new-from-here', HTMLInputElement);
const fromStart = find('new-from-start', HTMLInputElement);
const timed = find('new-timed', HTMLInputElement);
const minutes = find('new-minutes', HTMLInputElement);
const increment = find('new-increment', HTMLInputElement);
const moveTime = find('new-move-time', HTMLSelectElement);

let hasChosenRules = false;

/** @type {() => Choice} */
function readChoice() {
  const clock = {
    base: Math.round(minutes.valueAsNumber * 60_000),
    increment: Math.round(increment.valueAsNumber * 1000),
  };
  return {
    variant: variantMenu.value,
    houseRules: readRules(variantNamed(variantMenu.value)),
    players: readPlayers(variantNamed(variantMenu.value)),
    clock: timed.checked ? clock : null,
    moveTime: Number(moveTime.value),
  };
}

/** @param {Choice} choice */
function writeChoice({ variant, houseRules, players, clock, moveTime: time }) {
  fillMenu(variantMenu, Object.entries(VARIANT_TITLES), variant);
  writeRules(houseRules);
  writePlayers(players);
  timed.checked = clock !== null;
  minutes.valueAsNumber = (clock?.base ?? 600_000) / 60_000;
  increment.valueAsNumber = (clock?.increment ?? 5000) / 1000;
  moveTime.value = String(time);
  if (!moveTime.value)
    moveTime.append(html('option', { value: time, selected: true }, `${time / 1000} s`));
}

function refresh() {
  if (fromHere.checked) fromStart.checked = false;
  fromStart.disabled = fromHere.checked;
  // A position brings its variant along, and its rules unless others have been chosen here.
  const given = fromHere.checked ? (state.draft ?? state.game) : fromStart.checked && state.game;
  if (given) variantMenu.value = given.variant;
  if (given && !hasChosenRules) writeRules(given.houseRules);
  variantMenu.disabled = Boolean(given);
  const chosen = variantNamed(variantMenu.value);
  part('new-sides').textContent = describeSides(chosen);
  refreshRules(chosen);
  refreshPlayers(chosen);
  minutes.disabled = increment.disabled = !timed.checked;
  part('new-clock').hidden = !timed.checked;
}

/** @type {(houseRules: string) => Promise<string>} They come first, since they say who is out. */
function finishDraftUnder(houseRules) {
  if (state.draft?.edited) editDraft({ houseRules });
  return finishDraft();
}

/** @param {Event} event */
async function begin(event) {
  event.preventDefault();
  const choice = readChoice();
  const from = { fromHere: fromHere.checked, fromStart: fromStart.checked };
  const refusal =
    (choice.houseRules.endsWith('=') && 'Choose at least one piece that a pawn may become.') ||
    (from.fromHere && (await finishDraftUnder(choice.houseRules))) ||
    (await command('new', { ...choice, ...from }));
  part('new-error').textContent = refusal;
  if (refusal) return;
  remember('localStorage', 'new-game', choice);
  change({ draft: null });
  dialog.close();
}

/** @param {'new' | 'here' | 'again'} purpose From the position on the board, or the same game again. */
export function showNewGame(purpose) {
  const players = SEATS.map((seat) => ({ engine: seat === 0 ? null : 0, level: 3, aggression: 50 }));
  const first = { variant: 'quatrochess', houseRules: '', players, clock: null, moveTime: 500 };
  writeChoice(
    purpose === 'again' ? state.game : { ...first, ...recall('localStorage', 'new-game', {}) },
  );
  hasChosenRules = false;
  fromHere.checked = purpose === 'here';
  fromStart.checked = purpose === 'again' && state.game.setUp;
  part('new-from-start-label').hidden = !fromStart.checked;
  part('new-error').replaceChildren();
  refresh();
  dialog.showModal();
  dialog.scrollTop = 0;
}

export function startNewGame() {
  startPlayers();
  part('new-rules').addEventListener('change', () => (hasChosenRules = true));
  dialog.addEventListener('change', refresh);
  part('new-form').addEventListener('submit', begin);
  onClick('show-new-game', () => showNewGame('new'));
  onClick('play-again', () => showNewGame('again'));
  onClick('play-on', () => showNewGame('here'));
}
