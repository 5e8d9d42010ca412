// The bar at the top: the modes and the theme. Also turns the board to the player.

import { act } from '../actions.js';
import { onClick, part } from '../dom.js';
import { finishDraft, openDraft } from '../draft.js';
import { recall, remember } from '../memory.js';
import { change, mode, people, state, watch } from '../store.js';
import { openPuzzles } from './practice.js';

/** @type {() => string} One's own mistakes are a part of the analysis. */
function tab() {
  if (mode() !== 'practice') return mode();
  return state.practice?.mistake ? 'analyse' : 'puzzles';
}

/** @type {(wanted: string) => Promise<void>} */
async function enter(wanted) {
  if (wanted === mode()) return;
  if (wanted === 'puzzles') return tab() === wanted ? undefined : openPuzzles();
  if (wanted === 'analyse' && (await finishDraft())) return;
  await act('mode', { mode: wanted === 'play' ? 'play' : 'analyse' });
  if (wanted === 'edit') openDraft();
  else change({ draft: null });
}

function startModes() {
  const modes = ['play', 'analyse', 'edit', 'puzzles'];
  for (const each of modes) onClick(`mode-${each}`, () => enter(each));
  watch(['game', 'draft', 'practice'], () => {
    document.body.dataset.mode = mode();
    for (const each of modes) part(`mode-${each}`).ariaPressed = String(each === tab());
  });
}

function startTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = recall('localStorage', 'theme', '');
  onClick('theme', () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const wanted = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
    dataset.theme = wanted === system ? '' : wanted;
    remember('localStorage', 'theme', dataset.theme);
  });
}

// Each new game is turned to its first person; after that the board stays as it was left.
function startTurning() {
  let turned = recall('sessionStorage', 'turned', { game: -1, bottom: 0 });
  watch(['game', 'bottom'], () => {
    if (turned.game !== state.game.id) turned = { game: state.game.id, bottom: people()[0] ?? 0 };
    else if (document.body.classList.contains('ready')) turned.bottom = state.bottom;
    remember('sessionStorage', 'turned', turned);
    if (state.bottom !== turned.bottom) change({ bottom: turned.bottom });
  });
}

export function startHeader() {
  startModes();
  startTheme();
  startTurning();
}
