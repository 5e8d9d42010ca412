// The position editor's panel.

import { DRAGGED_PIECE, editDraft, isSamePiece } from '../board/editing.js';
import { icon } from '../board/figures.js';
import { showNewGame } from '../dialogs/new-game.js';
import { button, fillMenu, find, html, onClick, part } from '../dom.js';
import { compose, discardDraft, finishDraft, startDraft } from '../draft.js';
import { SEATS, change, state, variant, variantNamed, watch } from '../store.js';
import { VARIANT_TITLES, kindsOf, pieceName } from '../words.js';

/** @import {Draft, Piece} from '../types.js' */

const variantMenu = find('editor-variant', HTMLSelectElement);
const turnMenu = find('editor-turn', HTMLSelectElement);
const fenField = find('editor-fen', HTMLTextAreaElement);

/** @type {(seat: number) => Piece[]} The kinds and headings that the variant starts with. */
function piecesOf(seat) {
  const start = Object.values(variant().start);
  const pawns = [...'nesw']
    .filter(
      (heading) => !variant().fen4 || start.some((m) => m.seat === seat && m.heading === heading),
    )
    .map((heading) => ({ seat, kind: 'P', heading }));
  return kindsOf(variant()).flatMap((kind) => (kind === 'P' ? pawns : [{ seat, kind }]));
}

/** @type {(piece: Piece, tool: Draft['tool']) => HTMLElement} */
function paletteButton(piece, tool) {
  const heading = piece.heading ? `, heading ${piece.heading}` : '';
  const title = pieceName(piece) + heading;
  const pressed = typeof tool === 'object' && isSamePiece(tool, piece);
  const take = () => change({ pointed: piece, draft: state.draft && { ...state.draft, tool: piece } });
  const look = { title, draggable: 'true', 'aria-pressed': String(pressed) };
  const element = button(look, take, icon(piece));
  element.addEventListener('dragstart', ({ dataTransfer }) => {
    dataTransfer?.setData(DRAGGED_PIECE, JSON.stringify(piece));
  });
  return element;
}

/** @type {(rook: string, draft: Draft) => HTMLElement} */
function castlingButton(rook, { castling }) {
  const may = castling.includes(rook);
  const toggle = () =>
    editDraft({ castling: may ? castling.filter((each) => each !== rook) : [...castling, rook] });
  return button({ 'aria-pressed': String(may) }, toggle, icon(variant().start[rook]), rook);
}

/** @type {(draft: Draft) => Promise<void>} */
async function showFen(draft) {
  const answer = draft.edited ? await compose(draft) : { fen: state.position.fen, error: '' };
  if (draft !== state.draft) return;
  fenField.value = answer.fen;
  part('editor-error').textContent = answer.error;
}

function showEditor() {
  const { draft } = state;
  if (!draft) return;
  fillMenu(variantMenu, Object.entries(VARIANT_TITLES), draft.variant);
  fillMenu(
    turnMenu,
    [
      ...variant()
        .seats.map((name) => `${name} to move`)
        .entries(),
    ],
    draft.turn,
  );
  part('editor-castling').hidden = variant().castling.length === 0;
  part('editor-rooks').replaceChildren(
    ...variant().castling.map((rook) => castlingButton(rook, draft)),
  );
  find('editor-discard', HTMLButtonElement).disabled = !draft.edited;
  for (const tool of ['move', 'erase']) {
    part(`tool-${tool}`).ariaPressed = String(draft.tool === tool);
  }
  const rows = SEATS.map((seat) => piecesOf(seat).map((piece) => paletteButton(piece, draft.tool)));
  part('palette').replaceChildren(...rows.map((row) => html('div', {}, ...row)));
  void showFen(draft);
}

function changeVariant() {
  const next = variantNamed(variantMenu.value);
  const sameBoard = next.fen4 === variant().fen4;
  editDraft({
    variant: next.name,
    ...(sameBoard ? {} : { men: next.start, castling: next.castling, houseRules: '', tool: 'move' }),
  });
}

export function startEditor() {
  startDraft();
  watch(['draft', 'bottom'], showEditor);
  variantMenu.addEventListener('change', changeVariant);
  turnMenu.addEventListener('change', () => editDraft({ turn: Number(turnMenu.value) }));
  onClick('tool-move', () => editDraft({ tool: 'move' }));
  onClick('tool-erase', () => editDraft({ tool: 'erase' }));
  onClick('editor-reset', () =>
    editDraft({ men: variant().start, castling: variant().castling, turn: 0 }),
  );
  onClick('editor-discard', discardDraft);
  onClick('editor-clear', () => {
    const kings = Object.entries(variant().start).filter(([, piece]) => piece.kind === 'K');
    editDraft({ men: Object.fromEntries(kings) });
  });
  onClick('editor-analyse', finishDraft);
  onClick('editor-play', () => showNewGame('here'));
}
