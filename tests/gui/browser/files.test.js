// Working through a file of games.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOCK } from './driver.js';
import { ENDING, NO_ANALYSIS, setUp } from './fixture.js';

const CUP = '1. a5a6 *\n1. b5b6 a10a9 (1... b10b9) n10n9 *\n';

test('a game is there as it was left, after another game, another file or a restart', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', NO_ANALYSIS);
  await program.post('open?name=cup.pgn', CUP);
  await page.selectOption('#library-games', '1');
  await page.click('.aside .move');
  await board.sees('.current', 'b10-b9');
  await board.type('m10m9');
  await board.sees('.current', 'm10-m9');
  await page.selectOption('#library-games', '0');
  await board.hasMoves(1);
  await page.selectOption('#library-games', '1');
  await board.sees('.current', 'm10-m9');

  await program.post('open', ENDING);
  await program.restart('SIGKILL');
  await board.reload();
  await board.press('Open');
  await board.press('Back to cup.pgn');
  await board.sees('.current', 'm10-m9');

  await program.post('open?name=other.pgn', '1. d5d6 *\n1. d5d7 *');
  await program.post('open?name=cup.pgn', CUP);
  await page.selectOption('#library-games', '1');
  await board.sees('.aside', 'm10-m9');
});

test('playing up to a move of a line takes one Undo', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: true, engine: MOCK, count: 1 });
  await board.press('Analyse');
  await board.sees('#analysis-depth', 'finished');
  const length = await page.locator('#lines .move').count();
  await page.locator('#lines .move').last().dispatchEvent('pointerdown', { button: 0 });
  await board.hasMoves(length);
  await board.press('Undo');
  await board.hasMoves(0);
});

test('a review that was cut short does not pass for a whole one', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', NO_ANALYSIS);
  const shares = '{[%shares 250 250 250 250]}';
  const whole = `${shares} 1. a5a6 ${shares}`;
  await program.post('open?name=cup.pgn', `[Round "1"]\n${whole} a10a9 *\n[Round "2"]\n${whole} *`);
  await board.sees('#review-partial', 'it has 2 of 3 positions');
  await board.hides('#tally');
  const titles = await page.locator('#library-games option').allTextContents();
  assert.deepEqual(titles.map((title) => title.split(' · ').at(-1)), ['partly reviewed', 'reviewed']);
  await page.selectOption('#library-games', '1');
  await board.sees('#tally');
});
