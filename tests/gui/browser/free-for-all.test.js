// Points, grey pieces, zombies and places.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOCK } from './driver.js';
import { NO_ANALYSIS, playFrom, setUp } from './fixture.js';

const KINGS = 'rKh1 bKa7 yKg14 gKn8';

// A record that starts from these pieces, such as "rKh1 dgRn4", with Red to move.
function freeForAll(pieces, { dead = '0,0,0,0', points = '0,0,0,0' } = {}) {
  const cells = {};
  for (const [, piece, square] of pieces.matchAll(/(d?\w[A-Z])([a-n]\d+)/g)) cells[square] = piece;
  const rank = (row) => [...'abcdefghijklmn'].map((file) => cells[file + (14 - row)] ?? 1).join();
  const board = Array.from({ length: 14 }, (_, row) => rank(row)).join('/');
  return `[Variant "4pc-ffa"]\n[FEN "R-${dead}-0,0,0,0-0,0,0,0-${points}-0-${board}"]\n*`;
}

test('captures score, a pawn becomes a one-point queen, and a zombie walks by itself', async (t) => {
  const { program, board } = await setUp(t);
  await playFrom(program, freeForAll(`${KINGS} rPe7 bRf8 bNb5 yRd14 gRn4`));
  await board.drag('e7', 'f8');
  await board.hasPiece('f8', 'red', 'D');
  await board.sees('#status-detail', 'Red took the blue rook on f8 (+5).');
  await board.sees('#bottom-left .points b', /^5$/);
  await board.confirm('Resign');
  await board.hasPiece('b5', 'grey', 'N');
  await board.sees('#status-title', 'Yellow to move');
  await board.counts('#pieces .blue:not([data-at=a7]) [href="#zombie"]', 1);
  await board.sees('#top-left', 'zombie · resigned');

  const pgn4 = await program.ask('export?format=pgn4');
  const { fen } = (await program.post('step', { to: 'last' })).position;
  await program.restart('SIGKILL');
  assert.equal(await program.ask('export?format=pgn4'), pgn4);
  await program.post('open', pgn4);
  assert.equal((await program.post('step', { to: 'last' })).position.fen, fen);
});

test('a leader claims the win, and a seat that is out keeps its place', async (t) => {
  const { program, board } = await setUp(t);
  const pieces = 'rKh1 rRd1 dbKa7 yKg14 yRk14 dgKn8';
  await playFrom(program, freeForAll(pieces, { dead: '0,1,0,1', points: '30,25,10,0' }), 'pmmm');
  await board.sees('#status-title', 'Your move');
  await board.hides('#claim');
  await playFrom(program, freeForAll(pieces, { dead: '0,1,0,1', points: '31,30,9,0' }), 'pmmm');
  await board.press('Claim the win');
  await board.sees('#status-title', 'You win on points');
  await board.sees('#status-detail', 'Red 31, Blue 30, Yellow 29, Green 0.');
  await board.sees('#top-left .points', '302nd');
  await board.sees('#events', 'Red claimed the win.');
});

test('a review marks a claim that was missed, and practice asks for it', async (t) => {
  const { program, board } = await setUp(t);
  await program.post('analyse', { on: false, engine: MOCK, count: 1 });
  const start = freeForAll('rKh1 rRd1 dbKa7 yKg14 yQk11 dgKn8', { dead: '0,1,0,1', points: '31,30,10,0' });
  await program.post('open', start.replace('*', '1. Rd1-d4 Qk11xd4 *'));
  await program.post('review', { moveTime: 30 });
  await board.sees('.verdict', 'It misses a chance to claim the win');
  await board.press('Learn from your mistakes');
  await board.sees('#practice-title', 'Red’s mistake 1');
  await board.type('d1d2');
  await board.sees('#status-title', /^Not |is good too/);
  await board.press('Try again');
  await board.press('Claim the win');
  await board.sees('#status-title', 'resign is right');
});

test('an engine claims the win', async (t) => {
  const { program, board } = await setUp(t);
  program.behave('resign');
  const pieces = 'rKh1 rRd1 dbKa7 yKg14 yQk14 dgKn8';
  await playFrom(program, freeForAll(pieces, { dead: '0,1,0,1', points: '40,25,10,0' }), 'mmpm');
  await board.sees('#status-title', 'You finished second');
});

test('a new game offers no aggression, and the editor sets points and zombies', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', NO_ANALYSIS);
  await board.press('New game');
  await page.selectOption('#new-variant', '4pc-ffa');
  await page.getByLabel('Blue aggression').waitFor({ state: 'hidden' });
  await board.press('Start the game');
  await board.sees('#summary-detail', 'The most points win');
  await board.press('Edit');
  await page.getByLabel('Green state').selectOption('zombie');
  await page.getByLabel('Blue points').fill('21');
  await board.hasPiece('n4', 'grey', 'R');
  await board.press('Analyse this position');
  await board.sees('#top-left .points b', '21');
  await board.sees('#bottom-right', 'zombie');
  assert.match(await program.pgn(), /-0,21,0,0-0-\{'resigned':\(null,null,null,true\)/);
});
