// The dialog that sets up a game.

import { icon } from '../board/figures.js';
import { fillMenu, find, html, onClick, part } from '../dom.js';
import { finishDraft } from '../draft.js';
import {
  HEIR_RULES,
  MATE_RULES,
  describeHouseRules,
  officersOf,
  readHouseRules,
  writeHouseRules,
} from '../house-rules.js';
import { recall, remember } from '../memory.js';
import { command } from '../server.js';
import { SEATS, change, state, variantNamed } from '../store.js';
import { KINDS, VARIANT_TITLES, describeSides } from '../words.js';

/** @import {Player, TimeControl} from '../types.js' */
/** @typedef {{variant: string, houseRules: string, players: Player[], clock: TimeControl | null, moveTime: number}} Choice */

const PERSON = 'person';
/** @type {Record<number, string>} */
const LEVEL_NAMES = { 0: 'beginner', 5: 'casual', 10: 'club', 15: 'strong', 20: 'full strength' };

const dialog = find('new-game', HTMLDialogElement);
const variantMenu = find('new-variant', HTMLSelectElement);
const fromHere = find('new-from-here', HTMLInputElement);
const fromStart = find('new-from-start', HTMLInputElement);
const mateMenu = find('new-mate', HTMLSelectElement);
const heirMenu = find('new-heir', HTMLSelectElement);
const timed = find('new-timed', HTMLInputElement);
const minutes = find('new-minutes', HTMLInputElement);
const increment = find('new-increment', HTMLInputElement);
const moveTime = find('new-move-time', HTMLSelectElement);
const rows = SEATS.map(() => ({ who: html('select'), level: html('select') }));

/** @type {(game: {variant: string, houseRules: string}) => void} */
function writeRules(game) {
  // The choices are those of a variant that has any, so that they are there if one is chosen.
  const usual = state.setup.variants.find((each) => each.houseRules) ?? state.setup.variants[0];
  const { mate, heir, promotion } = readHouseRules({
    variant: usual.name,
    houseRules: game.houseRules,
  });
  fillMenu(variantMenu, Object.entries(VARIANT_TITLES), game.variant);
  fillMenu(mateMenu, Object.entries(MATE_RULES), mate);
  fillMenu(heirMenu, Object.entries(HEIR_RULES), heir);
  const boxes = officersOf(usual).map((kind) =>
    html(
      'label',
      {},
      html('input', { type: 'checkbox', value: kind, checked: promotion.includes(kind) }),
      KINDS[kind].name,
    ),
  );
  part('new-promotion').replaceChildren(...boxes);
}

/** @type {() => string} */
function readRules() {
  const { houseRules, teams } = variantNamed(variantMenu.value);
  const kinds = [...part('new-promotion').querySelectorAll('input')].filter((box) => box.checked);
  const promotion = kinds.map((box) => box.value).join('');
  return houseRules
    ? writeHouseRules({ mate: mateMenu.value, heir: teams ? 'mover' : heirMenu.value, promotion })
    : '';
}

/** @type {() => Choice} */
function readChoice() {
  const clock = {
    base: Math.round(minutes.valueAsNumber * 60_000),
    increment: Math.round(increment.valueAsNumber * 1000),
  };
  return {
    variant: variantMenu.value,
    houseRules: readRules(),
    players: rows.map(({ who, level }) => ({
      engine: who.value === PERSON ? null : Number(who.value),
      level: Number(level.value),
    })),
    clock: timed.checked ? clock : null,
    moveTime: Number(moveTime.value),
  };
}

/** @param {Choice} choice */
function writeChoice({ variant, houseRules, players, clock, moveTime: time }) {
  const { engines } = state.setup;
  const levels = Array.from({ length: 21 }, (_, level) =>
    [`Level ${level}`, LEVEL_NAMES[level]].filter(Boolean).join(' · '),
  );
  writeRules({ variant, houseRules });
  players.forEach(({ engine, level }, seat) => {
    const chosen = engine === null ? PERSON : Math.min(engine, engines.length - 1);
    fillMenu(rows[seat].who, [[PERSON, 'Person'], ...engines.entries()], chosen);
    fillMenu(rows[seat].level, [...levels.entries()], level);
  });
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
  // A position brings its rules along.
  const given = fromHere.checked ? (state.draft ?? state.game) : fromStart.checked && state.game;
  if (given) writeRules(given);
  variantMenu.disabled = find('new-rules', HTMLFieldSetElement).disabled = Boolean(given);
  const chosen = variantNamed(variantMenu.value);
  const house = describeHouseRules({ variant: chosen.name, houseRules: readRules() });
  part('new-sides').textContent = describeSides(chosen);
  part('new-house').hidden = !chosen.houseRules;
  part('new-house-count').textContent = house.length > 0 ? `${house.length} changed` : 'none';
  part('new-heir-line').hidden = chosen.teams;
  const names = chosen.seats;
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
  const from = { fromHere: fromHere.checked, fromStart: fromStart.checked };
  const refusal =
    (choice.houseRules.endsWith('=') && 'Choose at least one piece that a pawn may become.') ||
    (from.fromHere && (await finishDraft())) ||
    (await command('new', { ...choice, ...from }));
  part('new-error').textContent = refusal;
  if (refusal) return;
  remember('localStorage', 'new-game', choice);
  change({ draft: null });
  dialog.close();
}

/** @param {'new' | 'here' | 'again'} purpose From the position on the board, or the same game again. */
export function showNewGame(purpose) {
  const players = SEATS.map((seat) => ({ engine: seat === 0 ? null : 0, level: 3 }));
  const first = { variant: 'quatrochess', houseRules: '', players, clock: null, moveTime: 500 };
  writeChoice(
    purpose === 'again' ? state.game : { ...first, ...recall('localStorage', 'new-game', {}) },
  );
  fromHere.checked = purpose === 'here';
  fromStart.checked = purpose === 'again' && state.game.setUp;
  part('new-from-start-label').hidden = !fromStart.checked;
  part('new-error').replaceChildren();
  refresh();
  dialog.showModal();
}

export function startNewGame() {
  part('new-players').append(...rows.flatMap(({ who, level }) => [html('b'), who, level]));
  dialog.addEventListener('change', refresh);
  part('new-form').addEventListener('submit', begin);
  onClick('show-new-game', () => showNewGame('new'));
  onClick('play-again', () => showNewGame('again'));
  onClick('play-on', () => showNewGame('here'));
}
