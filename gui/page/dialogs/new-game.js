// The dialog that sets up a game.

import { icon } from '../board/figures.js';
import { fillMenu, find, html, onClick, part } from '../dom.js';
import { recall, remember } from '../memory.js';
import { command } from '../server.js';
import { SEATS, change, state, variantNamed } from '../store.js';
import { VARIANT_TITLES } from '../words.js';

/** @import {Player, TimeControl} from '../types.js' */
/** @typedef {{variant: string, players: Player[], clock: TimeControl | null, moveTime: number}} Choice */

const PERSON = 'person';
/** @type {Record<number, string>} */
const LEVEL_NAMES = { 0: 'beginner', 5: 'casual', 10: 'club', 15: 'strong', 20: 'full strength' };

const dialog = find('new-game', HTMLDialogElement);
const variantMenu = find('new-variant', HTMLSelectElement);
const fromHere = find('new-from-here', HTMLInputElement);
const timed = find('new-timed', HTMLInputElement);
const minutes = find('new-minutes', HTMLInputElement);
const increment = find('new-increment', HTMLInputElement);
const moveTime = find('new-move-time', HTMLSelectElement);
const rows = SEATS.map(() => ({ who: html('select'), level: html('select') }));

/** @type {() => Choice} */
function readChoice() {
  const clock = {
    base: Math.round(minutes.valueAsNumber * 60_000),
    increment: Math.round(increment.valueAsNumber * 1000),
  };
  return {
    variant: variantMenu.value,
    players: rows.map(({ who, level }) => ({
      engine: who.value === PERSON ? null : Number(who.value),
      level: Number(level.value),
    })),
    clock: timed.checked ? clock : null,
    moveTime: Number(moveTime.value),
  };
}

/** @param {Choice} choice */
function writeChoice({ variant, players, clock, moveTime: time }) {
  const { engines } = state.setup;
  const levels = Array.from({ length: 21 }, (_, level) =>
    [`Level ${level}`, LEVEL_NAMES[level]].filter(Boolean).join(' · '),
  );
  fillMenu(variantMenu, Object.entries(VARIANT_TITLES), variant);
  players.forEach(({ engine, level }, seat) => {
    const chosen = engine === null ? PERSON : Math.min(engine, engines.length - 1);
    fillMenu(rows[seat].who, [[PERSON, 'Person'], ...engines.entries()], chosen);
    fillMenu(rows[seat].level, [...levels.entries()], level);
  });
  timed.checked = clock !== null;
  minutes.valueAsNumber = (clock?.base ?? 600_000) / 60_000;
  increment.valueAsNumber = (clock?.increment ?? 5000) / 1000;
  moveTime.value = String(time);
}

function refresh() {
  if (fromHere.checked) variantMenu.value = state.game.variant;
  variantMenu.disabled = fromHere.checked;
  const names = variantNamed(variantMenu.value).seats;
  rows.forEach(({ who, level }, seat) => {
    who.ariaLabel = `${names[seat]} player`;
    level.ariaLabel = `${names[seat]} level`;
    level.disabled = who.value === PERSON;
    who.previousElementSibling?.replaceChildren(icon({ seat, kind: 'K' }, names), names[seat]);
  });
  minutes.disabled = increment.disabled = !timed.checked;
  part('new-clock').hidden = !timed.checked;
}

/** @param {Event} event */
async function begin(event) {
  event.preventDefault();
  const choice = readChoice();
  const refusal = await command('new', { ...choice, fromHere: fromHere.checked });
  part('new-error').textContent = refusal;
  if (refusal) return;
  remember('localStorage', 'new-game', choice);
  change({ draft: null, premove: null });
  dialog.close();
}

/** @param {boolean} onward Whether to go on from the position on the board. */
export function showNewGame(onward) {
  const players = SEATS.map((seat) => ({ engine: seat === 0 ? null : 0, level: 3 }));
  const first = { variant: 'quatrochess', players, clock: null, moveTime: 500 };
  writeChoice(recall('localStorage', 'new-game', first));
  fromHere.checked = onward;
  part('new-error').replaceChildren();
  refresh();
  dialog.showModal();
}

export function startNewGame() {
  part('new-players').append(...rows.flatMap(({ who, level }) => [html('b'), who, level]));
  dialog.addEventListener('change', refresh);
  part('new-form').addEventListener('submit', begin);
  for (const id of ['show-new-game', 'play-again']) onClick(id, () => showNewGame(false));
  onClick('play-on', () => showNewGame(true));
}
