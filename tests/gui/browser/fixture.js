// Gives each test file one browser, and each test a program and a page of its own.

import { after } from 'node:test';
import { Board, launchBrowser } from './board.js';
import { Program } from './program.js';
import { SITE, Site } from './site.js';

export const browser = await launchBrowser();
after(() => browser.close());

export async function setUp(context, options) {
  const program = await (SITE ? Site : Program).start(context);
  const board = await Board.open(context, browser, program, options);
  program.page = board.page;
  program.afterNewGame = (id) => board.showsGame(id);
  return { program, board, page: board.page };
}

// Three bare kings, each held on its edge by a rook, and a white pawn about to promote.
export const ENDING =
  'rK,12,bK/5,wR,wPn,wR,6/14/14/14/14/6,x,x,6/6,x,x,6/14/wK,13/14/4,wR,9/3,wR,10/13,gK w';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

// With four people, or `seats`, playing on from a position or a game.
export async function playFrom(program, text, seats = 'pppp', settings = {}) {
  await program.post('open', text);
  await program.post('step', { to: 'last' });
  return program.newGame(seats, { fromHere: true, ...settings });
}

export const NO_ANALYSIS = { on: false, engine: 0, count: 1 };
export const TEN_MINUTES = { clock: { base: 600_000, increment: 0 } };

// A QFEN from its pieces, such as "wKa1 rPse13".
export function positionOf(pieces, turn = 'w') {
  const cells = { g7: 'x', g8: 'x', h7: 'x', h8: 'x' };
  for (const [, piece, square] of pieces.matchAll(/(\wP\w|\w\w)([a-n]\d+)/g)) cells[square] = piece;
  const rank = (row) => [...'abcdefghijklmn'].map((file) => cells[file + (14 - row)] ?? 1).join();
  return `${Array.from({ length: 14 }, (_, row) => rank(row)).join('/')} ${turn}`;
}

export const KINGS = 'wKa1 rKa14 bKn14 gKn1';
