// Whatever the page was about to do lapses when the game moves on without it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENDING, PHONE, playFrom, setUp } from './fixture.js';

const PATIENT = { moveTime: 600_000 };

test('a premove waits for its turn, but not through Take back or a pause', async (t) => {
  const { program, board } = await setUp(t);
  program.behave('hold');
  await program.newGame('pmmm', PATIENT);
  const premove = async () => {
    await program.play('a5a6');
    await board.sees('#status-title', 'Red is thinking');
    await board.drag('e1', 'f1');
    await board.counts('.premove', 2);
  };
  await premove();
  await board.press('Take back');
  await board.counts('.premove', 0);
  await board.type('nonsense');
  await board.sees('#typing-error', 'nonsense');
  assert.doesNotMatch(await program.pgn(), /e1-f1/);

  await premove();
  await board.press('Pause');
  await board.counts('.premove', 0);
  await board.drag('e2', 'f2');
  await board.sees('#refusal', 'The game is paused');
  await board.counts('.premove', 0);
  await board.press('Resume');
  await board.sees('#status-title', 'Red is thinking');
  await board.drag('e3', 'f3');
  await board.counts('.premove', 2);
  program.behave('');
  await board.sees('#moves', 'e3-f3');
  assert.doesNotMatch(await program.pgn(), /e1-f1|e2-f2/);
});

test('a premove may recapture', async (t) => {
  const { program, board } = await setUp(t);
  program.behave('hold');
  // Red's only answer to the check is to take the rook.
  const fen = 'rK,12,bK/rPs,rPs,rN,11/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/4,wR,9/4,wR,9/wK,12,gK w';
  await playFrom(program, fen, 'pmmm', PATIENT);
  await program.play('e3e14');
  await board.sees('#status-title', 'Red is thinking');
  await board.click('e2', 'e14');
  await board.counts('.premove', 2);
  program.behave('');
  await board.sees('#moves', 'Re2xe14');
});

test('"Sure?" takes no double click, and does not pass to the next player', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.newGame('pppp');
  await board.sees('#status-title', 'White to move');
  for (const id of ['#end', '#resign']) {
    await page.dblclick(id);
    await board.sees(id, 'Sure?');
  }
  await program.play('a5a6');
  await board.sees('#status-title', 'Red to move');
  assert.equal(await page.textContent('#resign'), 'Resign');
  await assert.rejects(program.post('resign', { node: 0 }), /position has changed/);
  assert.match(await program.pgn(), /1\. a5-a6 \*/);
});

test('Take back returns all the time, and leaves a pause alone', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.newGame('pppp', { clock: { base: 300_000, increment: 2000 } });
  await program.play('a5a6');
  await board.sees('#top-left .clock', /^4:/);
  await board.press('Pause');
  await board.sees('#status-title', 'Paused');
  await program.restart();
  await board.reload();
  await board.press('Resume');
  await board.sees('#status-title', 'Red to move');
  await program.play('a10a9');
  await board.press('Pause');
  for (const left of [1, 0]) {
    await board.press('Take back');
    await board.hasMoves(left);
  }
  assert.deepEqual(await page.locator('.clock').allTextContents(), Array(4).fill('5:00'));
  assert.equal(await page.textContent('#status-title'), 'Paused');
});

test('a checkmate in four-player chess is the checker’s, and a button leads back to it', async (t) => {
  const { program, board } = await setUp(t, PHONE);
  const pieces = '3,3,yK,4,3/14/14/14/10,rR,3/14/13,gK/bK,13/14/12,rR,1/14/14/14/7,rK,6';
  await playFrom(program, `R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-${pieces}`);
  await program.play('k10n10 a7a6 g14h14');
  await board.sees('#events', 'Green was checkmated by Red.');
  await board.press('Back');
  await board.sees('#status-detail', 'earlier position');
  await board.press('Back to the game');
  await board.sees('#status-title', 'Red and Yellow win');
  await board.hides('#return');
});

test('a question, a banner, an error and a card go with what they were about', async (t) => {
  const { program, board, page } = await setUp(t);
  await playFrom(program, ENDING);
  await board.hasPiece('g13', 'white', 'P');
  await board.drag('g13', 'g14');
  await board.sees('#promotion');
  await program.post('resign');
  await board.hides('#promotion');
  await board.counts('#news p', 1);
  await program.post('take-back');
  await program.play('a5a6 resign');
  await board.sees('#events', 'Red resigned');
  await board.press('Take back');
  await board.counts('#news p', 0);

  await program.post('open?name=cup.pgn', '1. a5a6 *\n1. b5b6 *');
  await board.sees('#library', 'cup.pgn');
  await board.click('b3');
  await board.sees('#guide', 'White giraffe');
  await board.type('a5a9');
  await board.sees('#typing-error', 'a5a9');
  await program.post('open', ENDING);
  await board.hides('#library');
  assert.equal(await page.textContent('#typing-error'), '');
  assert.doesNotMatch(await page.textContent('#guide'), /giraffe/);
  await board.press('Open');
  await board.press('Back to cup.pgn');
  await board.sees('#library', 'cup.pgn');
});
