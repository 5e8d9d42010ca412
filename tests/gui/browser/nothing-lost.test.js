import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { ENDING, playFrom, setUp } from './fixture.js';
import { eventually } from './program.js';
import { SITE } from './site.js';

const OF_PROCESSES = { skip: SITE && 'the site has no processes to kill' };

async function setUpMidGame(t) {
  const parts = await setUp(t);
  await parts.program.newGame('peee');
  await parts.board.type('a5a6');
  await parts.board.hasMoves(4);
  return parts;
}

test('a reload and a second tab keep the game', async (t) => {
  const { board, page } = await setUpMidGame(t);
  await page.reload();
  await board.hasMoves(4);
  const second = await board.openAnotherTab();
  await second.type('e1f1');
  await board.hasMoves(8);
  await board.press('Take back');
  await second.hasMoves(4);
});

test('a killed server keeps the game', OF_PROCESSES, async (t) => {
  const { program, board } = await setUpMidGame(t);
  const pgn = await program.pgn();
  assert.equal(program.engines().length, 3);
  await program.stop('SIGKILL');
  await eventually('no engine is left', () => program.engines().length === 0);
  await board.sees('#notice', 'not answering');
  await program.run();
  await board.counts('#notice:empty', 1);
  assert.equal(await program.pgn(), pgn);
  await board.press('Take back');
  await board.hasMoves(0);
});

test('a crashed engine is started again, and a broken one pauses the game', OF_PROCESSES, async (t) => {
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
  const { board, page } = await setUpMidGame(t);
  await board.paste(ENDING);
  await board.hasMoves(0);
  await board.press('Open');
  await board.press('Earlier games');
  await page
    .getByRole('button', { name: /\d\d:\d\d:\d\d · quatrochess · Person, .* 4 moves/ })
    .click();
  await board.hasMoves(4);
});

test('names and comments from a file stay text', async (t) => {
  const { program, board, page } = await setUp(t);
  const markup = '<img src=x id=planted>';
  const game = `[White "${markup}"]\n[Event "${markup}"]\n\n1. a5a7 {${markup}} *\n\n`;
  await page.setInputFiles('#open-file', program.write(`${markup}.pgn`, game + game));
  await page.click('#summary summary');
  for (const place of ['#bottom-left', '.comment', '#library-name', '#tags'])
    await board.sees(place, markup);
  assert.equal(await page.locator('#planted').count(), 0);
});

test('an adjudicated result comes back with its line, and changes can be undone', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: false, engine: 0, count: 1 });
  await program.post('open', '[Variant "quatrochess-teams"]\n1. a5a6 a10a9 1-0');
  await program.play('n10n9');
  await board.press('Make main line');
  await board.sees('.aside', '1-0');
  await page.click('.aside .move');
  await board.press('Make main line');
  await board.sees('#status-title', 'White and Black win');
  const pgn = await program.pgn();
  assert.match(pgn, /Result "1-0"/);

  for (const name of ['Delete move', 'Sure?']) await board.press(name);
  await board.hasMoves(3);
  await board.press('Undo');
  await board.hasMoves(2);
  assert.equal(await program.pgn(), pgn);
  await page.keyboard.press('Control+Shift+Z');
  await board.hasMoves(3);
});

test('work on a file’s game, the engine’s settings and the position outlast a kill', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('open?name=cup.pgn', '1. a5a6 *\n1. b5b6 *\n1. d5d6 a10a9 *');
  await page.selectOption('#analysis-count', '2');
  await page.uncheck('#analysis-on');
  await page.selectOption('#library-games', '1');
  await board.sees('#moves', 'b5-b6');
  await board.type('c5c7');
  await board.sees('.aside', 'c5-c7');
  await page.selectOption('#library-games', '2');
  await board.hasMoves(2);
  await page.focus('#library-games');
  for (const key of ['End', 'Home', 'ArrowRight']) await page.keyboard.press(key);
  await board.sees('.current', 'd5-d6');
  await eventually('the position is saved', async () => (await program.saved()).cursor.length === 1);

  await program.restart('SIGKILL');
  await board.reload();
  await board.sees('.current', 'd5-d6');
  assert.deepEqual(
    [await page.isChecked('#analysis-on'), await page.inputValue('#analysis-count')],
    [false, '2'],
  );
  await board.press('Open');
  await board.press('Earlier games');
  await page.click('#open-games button');
  await board.sees('.aside', 'c5-c7');
  await board.press('Open');
  await board.press('Back to cup.pgn');
  await board.sees('.current', 'd5-d6');
  await page.selectOption('#library-games', '1');
  await board.sees('.aside', 'c5-c7');
});

test('a set-up is what Edit copies, plays and analyses, and it is never thrown away', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: false, engine: 0, count: 1 });
  const add = async (square) => {
    await board.press('Edit');
    await page.getByTitle('White rook').click();
    await board.click(square);
  };
  await add('a7');
  await board.press('Save');
  assert.match(await page.getByLabel('QFEN', { exact: true }).inputValue(), /\/wR,5,x/);
  await board.press('Close');
  await board.paste('d5d7');
  await board.hasMoves(1);
  await board.press('Edit');
  await page.click('#editor-set-ups button');
  await board.hasPiece('a7', 'white', 'R');
  await board.press('Analyse');
  await board.sees('#status-title', 'White to move');
  await board.hasPiece('a7', 'white', 'R');
  await program.post('open', 'd5d7');
  await board.hasMoves(1);
  await program.post('earlier', { index: 0 });
  await board.hasPiece('a7', 'white', 'R');

  await add('b7');
  await board.press('New game');
  await page.check('#new-from-here');
  await board.press('Start the game');
  await board.sees('#status-title', 'Your move');
  await board.hasPiece('b7', 'white', 'R');
});

test('Edit gives back no castling right that was lost', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.newGame('pppp', { variant: '4pc-teams' });
  await program.post('analyse', { on: false, engine: 0, count: 1 });
  await playFrom(
    program,
    (await program.play('h2h3')).position.fen.replace('-1,1,1,1-', '-0,1,1,1-'),
  );
  await board.hasMoves(0);
  await board.press('Edit');
  await board.counts('#editor-rooks [aria-pressed=true]', 7);
  await page.selectOption('#editor-turn', '2');
  await board.press('Analyse this position');
  await board.sees('#status-title', 'Yellow to move');
  assert.match(await program.pgn(), /Y-0,0,0,0-0,1,1,1-1,1,1,1-/);
});
