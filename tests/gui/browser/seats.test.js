// A game's seats and rules: as they are chosen, and as they come back.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOCK } from './driver.js';
import { KINGS, NO_ANALYSIS, positionOf, setUp } from './fixture.js';
import { eventually } from './program.js';

const hears = (program, option) => eventually(option, () => program.hasHeard(`setoption name ${option}`));

test('each engine has its own aggression, all versus all, and a hint has none', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: false, engine: MOCK, count: 1 });
  await board.press('New game');
  await page.selectOption('#new-variant', 'quatrochess-teams');
  await page.getByLabel('Red aggression').waitFor({ state: 'hidden' });
  await page.selectOption('#new-variant', 'quatrochess');
  await page.getByLabel('Red player').selectOption('Mock');
  await page.getByLabel('Red aggression').selectOption('100');
  await board.press('Start the game');
  await board.sees('#top-left', 'Mock level 3 aggression 100');
  await program.restart('SIGKILL');
  await board.reload();
  await board.type('a5a6');
  await board.hasMoves(4);
  await hears(program, 'Aggression value 100');
  assert.equal(program.hasHeard('setoption name UCI_AnalyseMode value true'), false);
  await board.press('Hint');
  await hears(program, 'UCI_AnalyseMode value true');
});

test('a review searches in analysis mode', async (t) => {
  const { program } = await setUp(t);
  await program.post('analyse', { on: false, engine: MOCK, count: 1 });
  await program.post('review', { moveTime: 30 });
  await hears(program, 'UCI_AnalyseMode value true');
});

test('an earlier game, or one that was saved, goes on with its engines', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', NO_ANALYSIS);
  await program.newGame('peee');
  await program.play('a5a6');
  await board.hasMoves(4);
  const saved = await program.pgn();
  await program.newGame('pppp');
  const playsOn = async () => {
    await board.hasMoves(4);
    await board.press('Play');
    await board.sees('#status-title', 'Your move');
    await board.type('e1f1');
    await board.hasMoves(8);
  };
  await board.press('Open');
  await board.press('Earlier games');
  await page.click('#open-games button');
  await playsOn();
  await program.post('open', saved);
  await playsOn();
});

test('a position on the board, pasted or set up, takes house rules', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', NO_ANALYSIS);
  const startUnder = async (mate) => {
    await board.press('New game');
    await page.$eval('#new-house', (details) => (details.open = true));
    await page.getByLabel('Checkmate counts').selectOption(mate);
    await page.check('#new-from-here');
    assert.equal(await page.inputValue('#new-mate'), mate);
    await board.press('Start the game');
    await board.hides('#new-game');
  };
  await program.post('open', positionOf(`${KINGS} wRc3`));
  await startUnder('on-turn');
  await board.sees('#summary-house', 'only on the victim’s turn');
  await board.hasPiece('c3', 'white', 'R');

  const blackIsCheckmated = positionOf(`${KINGS} wRm2 wRn3`);
  await board.paste(blackIsCheckmated);
  await board.sees('#status-detail', 'Black is checkmated');

  await program.newGame('pppp');
  await board.press('Edit');
  await page.fill('#editor-fen', blackIsCheckmated);
  await board.hasPiece('n3', 'white', 'R');
  await startUnder('on-turn');
  await board.sees('#status-detail', 'Black is checkmated');
});
