// The position editor's panel. The program writes the position down, and says what is wrong with it.

import { DRAGGED_MAN, editDraft, isSameMan } from '../board/editing.js';
import { icon } from '../board/figures.js';
import { showNewGame } from '../dialogs/new-game.js';
import { button, fillMenu, find, html, onClick, part } from '../dom.js';
import { recall, remember } from '../memory.js';
import { messageOf, post, request } from '../server.js';
import { SEATS, change, state, variant, variantNamed, watch } from '../store.js';
import { KINDS, VARIANT_TITLES, manName } from '../words.js';

/** @import {Draft, Man} from '../types.js' */

const variantMenu = find('editor-variant', HTMLSelectElement);
const turnMenu = find('editor-turn', HTMLSelectElement);
const castlingBox = find('editor-castling', HTMLInputElement);
const fenField = find('editor-fen', HTMLTextAreaElement);

/** @type {(seat: number) => Man[]} The kinds and headings that the variant starts with. */
function menOf(seat) {
  const start = Object.values(variant().start);
  const pawns = [...'nesw']
    .filter((heading) => !variant().fen4 || start.some((m) => m.seat === seat && m.heading === heading))
    .map((heading) => ({ seat, kind: 'P', heading }));
  const kinds = Object.keys(KINDS).filter((kind) => start.some((man) => man.kind === kind));
  return kinds.flatMap((kind) => (kind === 'P' ? pawns : [{ seat, kind }]));
}

/** @type {(man: Man, tool: Draft['tool']) => HTMLElement} */
function paletteButton(man, tool) {
  const heading = man.heading ? `, heading ${man.heading}` : '';
  const title = manName(man) + heading;
  const pressed = typeof tool === 'object' && isSameMan(tool, man);
  const take = () => change({ pointed: man, draft: state.draft && { ...state.draft, tool: man } });
  const look = { title, draggable: 'true', 'aria-pressed': String(pressed) };
  const element = button(look, take, icon(man));
  element.addEventListener('dragstart', ({ dataTransfer }) => {
    dataTransfer?.setData(DRAGGED_MAN, JSON.stringify(man));
  });
  return element;
}

/** @type {(draft: Draft) => Promise<void>} */
async function showFen(draft) {
  const answer = await request('compose', {}, JSON.stringify(draft)).then(
    (response) => response.json(),
    (error) => ({ fen: '', error: messageOf(error) }),
  );
  if (draft !== state.draft) return;
  fenField.value = answer.fen;
  part('editor-error').textContent = answer.error;
}

function showEditor() {
  const { draft } = state;
  remember('sessionStorage', 'draft', draft);
  if (!draft) return;
  fillMenu(variantMenu, Object.entries(VARIANT_TITLES), draft.variant);
  fillMenu(turnMenu, [...variant().seats.map((name) => `${name} to move`).entries()], draft.turn);
  castlingBox.checked = draft.castling;
  part('editor-castling-label').hidden = !variant().fen4;
  for (const tool of ['move', 'erase']) {
    part(`tool-${tool}`).ariaPressed = String(draft.tool === tool);
  }
  const rows = SEATS.map((seat) => menOf(seat).map((man) => paletteButton(man, draft.tool)));
  part('palette').replaceChildren(...rows.map((row) => html('div', {}, ...row)));
  void showFen(draft);
}

/** @type {() => Promise<boolean>} Puts the position on the board, if the program accepts it. */
async function finish() {
  if (!state.draft) return false;
  await showFen(state.draft);
  const refusal = await post('open', { variant: variant().name }, fenField.value);
  if (!refusal) change({ draft: null });
  else part('editor-error').textContent ||= refusal;
  return !refusal;
}

function changeVariant() {
  const next = variantNamed(variantMenu.value);
  const sameBoard = next.fen4 === variant().fen4;
  editDraft({ variant: next.name, ...(sameBoard ? {} : { men: next.start, tool: 'move' }) });
}

export function openEditor() {
  const { men, turn } = state.position;
  change({ draft: { variant: state.game.variant, men, turn, castling: true, tool: 'move' } });
}

export function startEditor() {
  change({ draft: recall('sessionStorage', 'draft', null) });
  watch(['draft', 'bottom'], showEditor);
  variantMenu.addEventListener('change', changeVariant);
  turnMenu.addEventListener('change', () => editDraft({ turn: Number(turnMenu.value) }));
  castlingBox.addEventListener('change', () => editDraft({ castling: castlingBox.checked }));
  onClick('tool-move', () => editDraft({ tool: 'move' }));
  onClick('tool-erase', () => editDraft({ tool: 'erase' }));
  onClick('editor-reset', () => editDraft({ men: variant().start, turn: 0 }));
  onClick('editor-clear', () => {
    const kings = Object.entries(variant().start).filter(([, man]) => man.kind === 'K');
    editDraft({ men: Object.fromEntries(kings) });
  });
  onClick('editor-analyse', finish);
  onClick('editor-play', async () => (await finish()) && showNewGame(true));
}
