// How a game ends for a person: by being knocked out, by a resignation, by a draw, or by a flag.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOCK } from './driver.js';
import { KINGS, playFrom, positionOf, setUp } from './fixture.js';

test('a knocked-out player learns the place, and may watch on at speed', async (t) => {
  const { program, board, page } = await setUp(t);
  program.behave('hold');
  await program.newGame('pmmm', { moveTime: 600_000 });
  await board.confirm('Resign');
  await board.sees('#status-title', 'You finished fourth');
  await board.sees('#news b', 'You finished fourth');
  for (const id of ['#review-now', '#play-again']) await board.sees(id);
  await board.press('Watch at speed');
  await board.sees('#hurry[aria-pressed=true]');
  program.behave('');
  await board.sees('#moves .row:nth-child(2)');
  await board.confirm('End game');
  await board.sees('#status-detail', 'Red, Black and Green share the point');
  assert.equal(await page.textContent('#status-title'), 'You finished fourth');
  await board.hides('#hurry');

  program.behave('hold');
  await program.newGame('ppmm', { moveTime: 600_000 });
  await program.play('resign resign');
  await board.sees('#status', /Red finished third[^]*White finished fourth/);
  await program.newGame('pmmm', { variant: 'quatrochess-teams', moveTime: 600_000 });
  await program.play('resign');
  await board.sees('#status-title', 'You are out');
});

test('an engine resigns a hopeless duel', async (t) => {
  const { program, board } = await setUp(t);
  program.behave('shares 990 10 0 0');
  await playFrom(program, positionOf('wKa1 wQc2 wPnb2 rKl13'), 'pmmm');
  for (const [round, move] of ['b2b3', 'b3b4', 'b4b5'].entries()) {
    await program.play(move);
    await board.hasMoves(2 * round + 2);
  }
  await board.sees('#events', 'Red resigned');
  await board.sees('#status-title', 'White wins');
});

test('engines take a draw unless one of them is ahead', async (t) => {
  const { program, board } = await setUp(t);
  await program.post('analyse', { on: false, engine: MOCK, count: 1 });
  program.behave('shares 200 400 200 200');
  await program.newGame('pmmm');
  await board.confirm('Offer draw');
  await board.sees('#status-detail', 'Red declined the draw');
  program.behave('shares 250 250 250 250');
  await program.play('a5a6');
  await board.hasMoves(4);
  await board.confirm('Offer draw');
  await board.sees('#status-detail', 'The draw was agreed');
  assert.match(await program.pgn(), /Result "1\/4-1\/4-1\/4-1\/4"/);
});

test('a checkmate that waits for its turn is not shown as a mere check', async (t) => {
  const { program, board } = await setUp(t);
  const fen = positionOf(`${KINGS} wRm2 wRl3`);
  await playFrom(program, `[HouseRules "mate=on-turn"]\n[FEN "${fen}"]\n*`);
  await program.play('l3l14');
  await board.sees('#top-right em', /^check$/);
  await program.post('take-back');
  await program.play('l3n3');
  await board.sees('#status-detail', 'Black is checkmated, and is out on its turn');
  await board.sees('#top-right em', 'checkmate');
  await board.counts('#beneath .checkmate', 1);
});

test('a flag that falls behind an earlier position is told', async (t) => {
  const { program, board } = await setUp(t);
  await program.newGame('pppp', { clock: { base: 600, increment: 0 } });
  await program.play('a5a6');
  await program.post('step', { to: 'first' });
  await board.sees('#status-detail', /Since then, Red ran out of time.*The game is over/);
});
