import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { MOCK } from './driver.js';
import { setUp } from './fixture.js';
import { eventually } from './program.js';

const COMPLAINTS = { die: /Mock exited/, cheat: /Mock chose a bad move/, hang: /Mock did not/ };

// Side by side, since each waits for the engine that hangs.
describe('an engine that dies, cheats or hangs', { concurrency: true }, () => {
  test('pauses a game, which goes on once it is mended', async (t) => {
    const { program, board } = await setUp(t);
    for (const [fault, complaint] of Object.entries(COMPLAINTS)) {
      program.behave(fault);
      await program.newGame('mppp');
      await board.sees('#notice', complaint);
      await board.sees('#status-title', 'Paused');
    }
    program.behave('');
    await board.press('Resume');
    await board.hasMoves(1);
  });

  test('ends a review with its fault', async (t) => {
    const { program, board, page } = await setUp(t);
    await program.post('analyse', { on: false, engine: MOCK, count: 1 });
    await program.post('open', '1. a5a6 *');
    await page.selectOption('#review-time', 'Quick');
    for (const [fault, complaint] of Object.entries(COMPLAINTS)) {
      program.behave(fault);
      await board.press('Review the game');
      await board.sees('#review-error', complaint);
    }
    assert.match(await program.pgn(), /1\. a5-a6 \*/);
  });

  test('does not hold up the board in analysis', async (t) => {
    const { program, board } = await setUp(t);
    await program.post('analyse', { on: true, engine: MOCK, count: 1 });
    for (const fault of ['die', 'cheat']) {
      program.behave(fault);
      await program.post('open', 'a5a6');
      await board.sees('#analysis-error', COMPLAINTS[fault]);
    }
    program.behave('hang');
    await board.type('a5a7');
    await eventually('it hangs', () => program.isHanging());
    program.behave('');
    await board.press('First move');
    await board.sees('#status-title', 'White to move');
    await board.sees('#analysis-depth', 'finished');
    await board.counts('#lines b', 1);
  });
});
