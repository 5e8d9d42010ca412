// The position editor's panel.

import { DRAGGED_PIECE, FRESH_STANDINGS, editDraft, isSamePiece } from '../board/editing.js';
import { icon } from '../board/figures.js';
import { SIZE } from '../board/geometry.js';
import { showNewGame } from '../dialogs/new-game.js';
import { button, fillMenu, find, html, onClick, part } from '../dom.js';
import { compose, discardDraft, earlierSetUps, finishDraft, openDraft, startDraft } from '../draft.js';
import { request } from '../server.js';
import { SEATS, change, state, variant, variantNamed, watch } from '../store.js';
import { VARIANT_TITLES, kindsOf, pieceName } from '../words.js';
import { startStandings } from './editor-standings.js';

/** @import {Draft, Piece, Variant} from '../types.js' */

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
  if (document.activeElement !== fenField) fenField.value = answer.fen;
  part('editor-error').textContent = answer.error;
}

/** @type {(setUp: Draft, index: number) => HTMLElement} */
function setUpButton({ variant: name, men, turn }, index) {
  const words = [
    VARIANT_TITLES[name],
    `${Object.keys(men).length} pieces`,
    `${variantNamed(name).seats[turn]} to move`,
  ];
  return button({}, () => openDraft(index), words.join(' · '));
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
  const setUps = earlierSetUps().map(setUpButton);
  part('editor-earlier').hidden = setUps.length === 0;
  part('editor-set-ups').replaceChildren(...setUps);
  void showFen(draft);
}

/** @type {(shown: Variant) => Partial<Draft>} */
const startOf = ({ start, castling }) => ({ men: start, castling, standings: FRESH_STANDINGS, turn: 0 });

/** @type {(name: string) => Partial<Draft>} Each of the two boards keeps its own set-up. */
function changesFor(name) {
  const next = variantNamed(name);
  if (!state.draft || name === variant().name) return { variant: name };
  const { men, turn, castling, standings = FRESH_STANDINGS, houseRules, fen, otherBoard } = state.draft;
  if (next.fen4 === variant().fen4) {
    return next.points === variant().points ? { variant: name } : { variant: name, standings, tool: 'move' };
  }
  const fresh = { ...startOf(next), houseRules: '' };
  const left = { men, turn, castling, standings, houseRules, fen };
  return { standings, ...(otherBoard ?? fresh), variant: name, otherBoard: left, tool: 'move' };
}

// A text that is no position stays in the box, with its fault beside it.
async function readFen() {
  const fen = fenField.value;
  /** @type {Partial<Draft> & {variant: string}} */
  const read = await request('decompose', {}, JSON.stringify({ variant: variant().name, fen })).then(
    (response) => response.json(),
    () => ({ variant: variant().name }),
  );
  if (fen === fenField.value) editDraft({ ...changesFor(read.variant), ...read, fen });
}

/** @param {ClipboardEvent} event A whole position replaces the set-up, wherever it is pasted. */
function pastePosition(event) {
  const text = event.clipboardData?.getData('text') ?? '';
  const isPosition = text.split('/').length === SIZE && !text.includes('[');
  if (!state.draft || !isPosition || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  fenField.value = text.trim();
  void readFen();
}

export function startEditor() {
  startDraft();
  startStandings();
  watch(['draft', 'bottom'], showEditor);
  variantMenu.addEventListener('change', () => editDraft(changesFor(variantMenu.value)));
  fenField.addEventListener('input', readFen);
  addEventListener('paste', pastePosition);
  turnMenu.addEventListener('change', () => editDraft({ turn: Number(turnMenu.value) }));
  onClick('tool-move', () => editDraft({ tool: 'move' }));
  onClick('tool-erase', () => editDraft({ tool: 'erase' }));
  onClick('editor-reset', () => editDraft(startOf(variant())));
  onClick('editor-discard', discardDraft);
  onClick('editor-clear', () => {
    const kings = Object.entries(variant().start).filter(([, piece]) => piece.kind === 'K');
    editDraft({ men: Object.fromEntries(kings) });
  });
  onClick('editor-analyse', finishDraft);
  onClick('editor-play', () => showNewGame('here'));
}
