import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENDING, PHONE, playFrom, setUp } from './fixture.js';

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
  await board.hasPiece('b3', 'white', 'G');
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
  await board.hasPiece('g14', 'white', 'C');
  await board.sees('#events', 'Red was checkmated by White. White inherits the army.');
  await board.counts('.seat.out', 2);

  await board.hasMoves(6);
  await board.click('e3', 'e1');
  await board.sees('#status-title', 'White wins');
  assert.match(await program.pgn(), /\[Result "1-0-0-0"\][^]*g13-g14=C##/);

  await program.post('open', await program.pgn());
  await program.newGame('pppp', { fromStart: true, clock: { base: 420_000, increment: 0 } });
  await program.post('end');
  await board.press('Play again');
  await board.press('Start the game');
  await board.sees('#status-title', 'White to move');
  await board.sees('#summary-detail', '7+0');
  await board.hasPiece('g13', 'white', 'P');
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
  await board.hasPiece('g11', 'red', 'P');
  assert.match(await page.getAttribute('[data-at=g11] [href="#heading"]', 'transform'), /rotate\(0 /);

  for (const name of ['Resign', 'Sure?']) await board.press(name);
  await board.sees('#events', 'Black resigned. White inherits the army.');
  await board.hasPiece('l14', 'white', 'Q');
  for (const name of ['End game', 'Sure?']) await board.press(name);
  await board.sees('#status-title', 'Draw');
});

test('four-player chess on the clock is lost on time', async (t) => {
  const { board, page } = await setUp(t, PHONE);
  await board.press('New game');
  await page.selectOption('#new-variant', '4pc-teams');
  await board.sees('#new-sides', 'Red and Yellow against Blue and Green');
  await board.hides('#new-house');
  await page.getByLabel('Blue player').selectOption('Person');
  await page.check('#new-timed');
  await page.fill('#new-minutes', '0.01');
  await board.press('Start the game');
  await board.counts('[data-square]', 160);
  await board.tap('h2', 'h3');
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

test('a refused move says why, and a capture says who fell', async (t) => {
  const { program, board } = await setUp(t);
  await playFrom(
    program,
    'rK,12,bK/14/14/14/14/14/6,x,x,6/6,x,x,6/14/rR,13/14/wR,13/wN,13/wK,1,rR,10,gK w',
  );
  await board.sees('#status-detail', 'check');
  await board.drag('a3', 'a5');
  await board.sees('#refusal', /check/);
  await board.drag('a2', 'c1');
  await board.sees('#status-detail', 'White took the red rook on c1.');
  await board.counts('.fallen .red', 1);
  await board.sees('#losses', 'Red lost');
  await program.play('a14b14 n14m14 n1m1');
  await board.sees('#status-title', 'White to move');
  await board.click('a3', 'b3');
  await board.sees('#refusal', /pinned/);
});

test('four-player chess has its own rules, and the king castles onto its rook', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.newGame('pppp', { variant: '4pc-teams' });
  await program.play('j1k3 b4c4 d13d12 m4l4 j2j3 b5c5 e13e12 m5l5 i1j2 b11c11 k13k12 m11l11');
  await board.hasMoves(12);
  await board.click('h1', 'k1');
  await board.sees('#moves', 'O-O');
  assert.match(await page.getAttribute('#typed-move', 'placeholder'), /h2h4/);
  await board.press('Rules');
  await board.sees('#rules-title', 'Four-player chess');
  await board.sees('#rules-list', 'Red, Blue, Yellow, Green');
  await board.counts('#rules-pieces .entry', 6);
  await board.counts('#rules-pieces .entry:last-child .reach', 4);
});

test('house rules are chosen in words, told, obeyed by the engines and kept', async (t) => {
  const { program, board, page } = await setUp(t);
  await board.press('New game');
  await page.click('#new-house summary');
  await page.getByLabel('Checkmate counts').selectOption('on-turn');
  await page.getByLabel('A checkmated army goes to').selectOption('checker');
  await page.$$eval('#new-promotion input', (boxes) => boxes.forEach((box) => box.click()));
  await board.press('Start the game');
  await board.sees('#new-error', 'at least one');
  await page.getByLabel('Wazir').check();
  await board.press('Start the game');
  await board.sees('#summary-house', 'A pawn becomes a wazir.');
  await program.restart('SIGKILL');
  await board.reload();
  await board.press('Rules');
  await board.sees('#rules-list', /out when their turn comes[^]*gives the check[^]*becomes a wazir/);
  const tag = '[HouseRules "mate=on-turn heir=checker promotion=W"]';
  assert.ok((await program.pgn()).includes(tag));

  // The pawn's is the only move, and an engine without the rules would take a queen.
  const fen = '1,bR,11,bK/5,wPn,8/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/13,bR/wK,13 w';
  await playFrom(program, `${tag}\n[FEN "${fen}"]\n*`, 'eppp');
  await board.sees('#moves', 'f13-f14=W');
});
