// Only thinking is charged to a clock.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { TEN_MINUTES, setUp } from './fixture.js';
import { eventually } from './program.js';
import { SITE } from './site.js';

const partsOf = async (program) => JSON.parse(await program.ask('updates')).parts;

test('on the clock, replies come at the usual pace', async (t) => {
  const { program, board } = await setUp(t);
  await program.newGame('pmmm', { ...TEN_MINUTES, moveTime: 60_000 });
  const start = performance.now();
  await program.play('a5a6');
  await board.hasMoves(4);
  assert.ok(performance.now() - start >= 1500, 'each of three replies takes half a second or more');
});

test('an engine starts off the clock', async (t) => {
  const { program, board } = await setUp(t);
  program.behave('dawdle');
  await program.newGame('pmpp', TEN_MINUTES);
  await program.play('a5a6');
  await eventually('it is starting', () => program.hasHeard('starting'));
  assert.equal((await partsOf(program)).clocks.running, null);
  program.behave('hold');
  await board.sees('#top-left .clock.running');
  program.behave('');
  await board.hasMoves(2);
});

test('a computer that sleeps pauses the game', { skip: SITE && 'it stops a process' }, async (t) => {
  const { program, board } = await setUp(t);
  await program.newGame('pppp', TEN_MINUTES);
  const start = performance.now();
  await program.play('a5a6');
  program.child.kill('SIGSTOP');
  const awake = performance.now() - start;
  await sleep(2000);
  program.child.kill('SIGCONT');
  await board.sees('#notice', 'The computer slept');
  await board.sees('#status-title', 'Paused');
  assert.ok((await partsOf(program)).clocks.remaining[1] >= 600_000 - awake - 1000);
  await board.press('Resume');
  await board.sees('#top-left .clock.running');
});
