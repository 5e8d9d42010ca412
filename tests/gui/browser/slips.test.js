// A slip of the hand, or a move that cannot be made, is caught and explained.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KINGS, playFrom, positionOf, setUp } from './fixture.js';

test('a premove that promotes asks what to', async (t) => {
  const { program, board } = await setUp(t);
  program.behave('hold');
  await playFrom(program, positionOf(`${KINGS} wPng13`), 'pmmm', { moveTime: 600_000 });
  await program.play('a1b1');
  await board.sees('#status-title', 'Red is thinking');
  await board.drag('g13', 'g14');
  await board.counts('.premove', 2);
  program.behave('');
  await board.press('Camel');
  await board.sees('#moves', 'g13-g14=L');
});

test('a double click takes back one turn and pauses once, and a typed resignation asks', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.newGame('pppp');
  await program.play('a5a6 a10a9 n10n9');
  await board.hasMoves(3);
  await page.dblclick('#take-back');
  await page.dblclick('#pause');
  await board.press('Resume');
  await board.sees('#status-title', 'Black to move');
  await board.type(' Resign');
  await board.sees('#resign', 'Sure?');
  assert.match(await program.pgn(), /a10-a9 \*/);
  await board.sees('#resign[aria-disabled=false]');
  await page.keyboard.press('Enter');
  await board.sees('#events', 'Black resigned');
});

test('a refusal names the hole, a blocker or an owner, and looking at pieces is no fault', async (t) => {
  const { program, board, page } = await setUp(t);
  await playFrom(program, positionOf(`${KINGS} wRe7 wPnd4 rNe10 rBe13 gRm5`));
  await board.hasPiece('e7', 'white', 'R');
  await board.drag('e7', 'j7');
  await board.sees('#refusal', 'the hole is in the way');
  await board.drag('e7', 'e12');
  await board.sees('#refusal', 'knight on e10 is in the way');
  await board.drag('d4', 'e4');
  await board.sees('#refusal', 'it heads north');
  await board.drag('m5', 'm7');
  await board.sees('#refusal', /is Green.s, and it is White.s turn/);
  const [[from, y], [to]] = [await board.centre('e7'), await board.centre('f7')];
  await page.mouse.move(from, y);
  await page.mouse.down();
  await page.mouse.move(2 * to - from, y);
  await page.mouse.up();
  await board.sees('#refusal', 'that is in the hole');

  const moves = [];
  page.on('request', (request) => request.url().includes('/api/move') && moves.push(request));
  await board.click('e7', 'm5', 'e7', 'e13');
  await board.sees('#guide', 'Red bishop');
  await board.counts('.selected', 0);
  assert.deepEqual([moves.length, await page.textContent('#refusal')], [0, '']);
});
