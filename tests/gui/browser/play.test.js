import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { ENDING, setUp } from './fixture.js';

test('a first game needs no setting up', async (t) => {
  const { board, page } = await setUp(t);
  await board.sees('#status-title', 'Your move');
  await board.click('b3');
  await board.sees('#guide', 'White giraffe');
  const targets = await page.locator('.target').evaluateAll((dots) => dots.map((d) => d.dataset.on));
  assert.deepEqual(targets.sort(), ['a7', 'c7', 'f2', 'f4']);

  await board.click('c7');
  await board.hasMoves(4);
  await board.counts('#beneath .last', 4);
  await board.press('Hint');
  await board.counts('#arrows .best', 1);
  await board.press('Take back');
  await board.hasMoves(0);
  await board.hasMan('b3', 'white', 'G');
});

test('a game against the engine, with a promotion, eliminations and a win', async (t) => {
  const { program, board, page } = await setUp(t);
  await board.paste(ENDING);
  await board.press('Play from here');
  await page.selectOption('#new-move-time', 'a blink');
  await board.press('Start the game');
  await board.sees('#status-title', 'Your move');

  await board.type('a5a6');
  await board.hasMoves(4);
  await board.drag('g13', 'g14');
  await board.counts('#promotion-choices button', 11);
  await board.press('Chancellor');
  await board.hasMan('g14', 'white', 'C');
  await board.sees('#events', 'Red was checkmated by White. White inherits the army.');
  await board.counts('.seat.out', 2);

  await board.hasMoves(6);
  await board.click('e3', 'e1');
  await board.sees('#status-title', 'White wins');
  assert.match(await program.pgn(), /\[Result "1-0-0-0"\][^]*g13-g14=C##/);
});

test('four people: a bad move, turning the board, resigning and ending', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.newGame('pppp', { variant: 'quatrochess-teams' });
  await board.sees('#status-title', 'White to move');
  await board.type('a5a9');
  await board.sees('#typing-error', 'a5a9');
  assert.equal(await page.inputValue('#typed-move'), 'a5a9');
  await board.type('a5a7');

  await board.press('Turn the board');
  await board.sees('#bottom-left', 'Red');
  await board.drag('e11', 'g11');
  await board.hasMan('g11', 'red', 'P');
  assert.match(await page.getAttribute('[data-at=g11] [href="#heading"]', 'transform'), /rotate\(0 /);

  for (const name of ['Resign', 'Sure?']) await board.press(name);
  await board.sees('#events', 'Black resigned. White inherits the army.');
  await board.hasMan('l14', 'white', 'Q');
  for (const name of ['End game', 'Sure?']) await board.press(name);
  await board.sees('#status-title', 'Draw');
});

test('a move made out of turn waits, and is played when the turn comes', async (t) => {
  const { program, board } = await setUp(t);
  // A broken engine holds the game at Red's turn for as long as the test needs.
  const broken = program.write('broken', '');
  await program.newGame('peee');
  await board.type('a5a6');
  await board.sees('#status-title', 'Paused');
  await board.drag('e1', 'f1');
  await board.counts('.premove', 2);
  rmSync(broken);
  await board.press('Resume');
  await board.sees('#moves .row:nth-child(2)');
  await board.counts('.premove', 0);
  await board.sees('#moves', 'e1-f1');
});

test('four-player chess on the clock is lost on time', async (t) => {
  const { board, page } = await setUp(t, { viewport: { width: 390, height: 844 }, hasTouch: true });
  await board.press('New game');
  await page.selectOption('#new-variant', '4pc-teams');
  await page.getByLabel('Blue player').selectOption('Person');
  await page.check('#new-timed');
  await page.fill('#new-minutes', '0.01');
  await board.press('Start the game');
  await board.counts('[data-square]', 160);
  for (const square of ['h2', 'h3']) await page.touchscreen.tap(...(await board.centre(square)));
  await board.sees('#status-title', 'Red and Yellow win');
  await board.sees('#events', 'Blue ran out of time.');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test('four engines play by themselves until they are paused', async (t) => {
  const { program, board } = await setUp(t);
  await program.newGame('eeee', { clock: { base: 60_000, increment: 0 } });
  await board.sees('#moves .row:nth-child(2)');
  await board.press('Pause');
  await board.sees('#status-title', 'Paused');
  await board.counts('.clock.running', 0);
});
