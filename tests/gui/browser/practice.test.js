import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MOCK } from './driver.js';
import { KINGS, NO_ANALYSIS, PHONE, TEN_MINUTES, positionOf, setUp } from './fixture.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

test('the shipped puzzles are solved on a phone, while the game waits', async (t) => {
  const { program, board, page } = await setUp(t, PHONE);
  const solutions = [...read('gui/page/puzzles.pgn').matchAll(/^\d+\.+ (\S+) \{/gm)];
  await program.newGame('pppp', TEN_MINUTES);
  await program.play('a5a6');
  await board.press('Puzzles');
  await board.sees('#practice-title', 'Puzzle 1 of 200');
  await board.hasMoves(0);
  await board.tap(...solutions[0][1].match(/[a-n]\d+/g));
  await board.sees('#status-title', `${solutions[0][1]} is right`);
  const { y, height } = await page.locator('#practice-next').boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, 'Next needs no scrolling');

  await board.press('Back to my game');
  await board.sees('#status-title', 'Paused');
  await board.hasMoves(1);
  await board.press('Puzzles');
  await board.sees('#practice-title', 'Puzzle 2 of 200');
  await board.press('Solution');
  await board.sees('#status-title', `The move is ${solutions[1][1]}`);
});

test('a review says why, and a seat tries its mistake again', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { ...NO_ANALYSIS, engine: MOCK });
  await program.post('open', read('tests/data/board/reviewed-2.pgn'));
  await board.press('Next mistake');
  await board.sees('#status-detail', "Blunder. Red's pawn takes the queen.");
  const before = await program.pgn();

  await board.press('Learn from your mistakes');
  await board.sees('#status-detail', 'Qc3-c9 was a blunder. Find a better move.');
  await board.drag('c3', 'e3');
  await board.sees('#status-title', 'Not Qc3-e3');
  await board.sees('#status-detail', "Green's rook takes the queen");
  await board.counts('#arrows .threat', 1);
  await board.press('Try again');
  await board.counts('#arrows .played', 1);
  program.behave('shares 250 250 250 250');
  await board.type('a1b1');
  await board.sees('#status-title', 'Ka1-b1 is good too');
  await board.press('Try again');
  await board.counts('#arrows .played', 1);
  program.behave('cheat');
  await board.type('a1b1');
  await board.sees('#notice', 'The move cannot be judged');
  await board.sees('#status-title', 'White to move');
  await board.press('Analyse');
  await board.sees('#tally');
  assert.equal(await program.pgn(), before);

  await page.locator('[data-after]').nth(1).click();
  await board.sees('#status-title', 'Green to move');
});

test('the threat is the move that hurts, with the loss to the one who passed', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: true, engine: MOCK, count: 3 });
  await program.post('open', positionOf(`${KINGS} wQk6 wMb2 rMb13 bNl8 bMm13 gMm2`));
  await page.keyboard.press('x');
  await board.sees('#threat-note', /If White passed, its share would fall from \d+% to \d+%/);
  const { analysis } = await program.post('threat', { on: true });
  assert.deepEqual(analysis.pass.harm.move, { from: 'l8', to: 'k6' });
  await board.sees('#threat-note', "Black's knight takes the queen");
  await board.counts('#arrows *', 1);
  await board.counts('#lines b', 0);
});
