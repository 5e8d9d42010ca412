import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { Board } from './board.js';
import { ENDING, browser, setUp } from './fixture.js';
import { eventually } from './program.js';

async function setUpMidGame(t) {
  const parts = await setUp(t);
  await parts.program.newGame('peee');
  await parts.board.type('a5a6');
  await parts.board.hasMoves(4);
  return parts;
}

test('a reload, a second tab and a killed server all keep the game', async (t) => {
  const { program, board, page } = await setUpMidGame(t);
  await page.reload();
  await board.hasMoves(4);
  const second = await Board.open(t, browser, program);
  await second.type('e1f1');
  await board.hasMoves(8);

  const pgn = await program.pgn();
  assert.equal(program.engines().length, 3);
  await program.stop('SIGKILL');
  await eventually('no engine is left', () => program.engines().length === 0);
  await board.sees('#notice', 'not answering');
  await program.run();
  await board.counts('#notice:empty', 1);
  assert.equal(await program.pgn(), pgn);
  await board.press('Take back');
  await second.hasMoves(4);
});

test('a crashed engine is started again, and a broken one pauses the game', async (t) => {
  const { program, board } = await setUpMidGame(t);
  const crash = () => program.engines().forEach((pid) => process.kill(pid, 'SIGKILL'));
  crash();
  await board.type('e1f1');
  await board.hasMoves(8);

  const broken = program.write('broken', '');
  crash();
  await board.press('Take back');
  await board.hasMoves(4);
  await board.type('e1f1');
  await board.sees('#notice', /Sparring exited with status 3: .out of order/);
  rmSync(broken);
  await board.press('Resume');
  await board.hasMoves(8);
});

test('a game that another has replaced is among the earlier games', async (t) => {
  const { board } = await setUpMidGame(t);
  await board.paste(ENDING);
  await board.hasMoves(0);
  await board.press('Open');
  await board.press('Earlier games');
  await board.hasMoves(4);
});

test('names and comments from a file stay text', async (t) => {
  const { program, board, page } = await setUp(t);
  const markup = '<img src=x id=planted>';
  const game = `[White "${markup}"]\n\n1. a5a7 {${markup}} *\n\n`;
  await page.setInputFiles('#open-file', program.write(`${markup}.pgn`, game + game));
  for (const place of ['#bottom-left', '.comment', '#library-name']) await board.sees(place, markup);
  assert.equal(await page.locator('#planted').count(), 0);
});
