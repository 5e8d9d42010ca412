import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOCK } from './driver.js';
import { ENDING, KINGS, positionOf, setUp } from './fixture.js';
import { eventually } from './program.js';

// White's queen walks up to a pawn. An earlier review had no better advice than to lose her anyway.
const BLUNDER = `[Variant "quatrochess-teams"]
[FEN "rK,12,bK/1,rR,12/14/14/3,rPs,10/14/6,x,x,6/6,x,x,6/14/12,wPn,1/14/2,wQ,11/10,gB,3/wK,12,gK w"]
1. Qc3-c9 $6 {[%better Qc3-b3] [%added 1]} (Qc3-b3) d10xc9 Kn14-m14 Kn1-m1 *`;

const GAMES = `[White "First"]\n\n1. a5a7 a10a9 *\n
[White "Bad"]\n\n1. a5a9 *\n
[White "Third"]\n\n1. Gb3-c7 {A leap.} (1. d5d7) *\n`;

test('analysis shows lines, arrows and shares, and keeps variations', async (t) => {
  const { board, page } = await setUp(t);
  await board.press('Analyse');
  await board.counts('#lines b', 3);
  await board.counts('#arrows .best', 1);
  await board.counts('#shares span', 4);
  await page.locator('#lines .move').first().dispatchEvent('pointerdown', { button: 0 });
  await board.hasMoves(1);
  await page.uncheck('#analysis-on');
  await board.counts('#arrows *', 0);

  await page.keyboard.press('Home');
  await board.sees('#status-title', 'White to move');
  await board.type('e1f1');
  await board.sees('.aside .current', 'e1-f1');
  await page.keyboard.press('ArrowUp');
  await board.counts('.row .current', 1);
  await page.keyboard.press('ArrowDown');
  await board.press('Make main line');
  await board.sees('.row .current', 'e1-f1');
  for (const name of ['Delete move', 'Sure?']) await board.press(name);
  await board.counts('.aside', 0);
});

test('the editor says what is wrong with a position, and then opens it', async (t) => {
  const { board, page } = await setUp(t);
  await board.press('Edit');
  await board.press('Kings only');
  await page.getByTitle('Red pawn, heading n').click();
  await board.click('e14');
  await board.sees('#editor-error', 'e14');
  await board.reload();
  await board.press('Move');
  await board.drag('e14', 'e12');
  await page.getByTitle('Green camel').dragTo(page.locator('[data-square=a11]'));
  await board.press('Analyse this position');
  await board.press('Save');
  assert.match(
    await page.getByLabel('QFEN', { exact: true }).inputValue(),
    /^rK,12,bK\/14\/4,rPn,9\/gL,13\//,
  );
});

test('games are chosen from a file, and a bad one names its fault', async (t) => {
  const { program, board, page } = await setUp(t);
  await page.setInputFiles(
    '#open-file',
    program.write('cup.pgn', Buffer.from(`\uFEFF${GAMES}`, 'utf16le')),
  );
  await board.sees('#library', '3 games, of which 1 cannot be read');
  await board.sees('#bottom-left', 'First');
  await page.selectOption('#library-games', { index: 1 });
  await board.sees('#refusal', 'a5a9');
  await page.selectOption('#library-games', { index: 2 });
  await board.sees('.aside', 'A leap.');

  await board.paste('rK,12/14/14/14/14/14/14/14/14/14/14/14/14/wK,13 w');
  await board.sees('#open-error', 'rank 14');
  assert.match(await page.inputValue('#open-text'), /^rK,12\//);
});

test('what is copied or saved opens again as it was', async (t) => {
  const { program, board, page } = await setUp(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await board.paste('[Variant "Teams"]\n\n1. h2-h3 .. b7-c7 .. g13-g12');
  await board.hasMoves(3);
  const before = await program.pgn();
  await board.press('Save');
  const pgn4 = await board.download('Save PGN4');
  assert.equal(String(await board.download('Save PGN')), before);
  const picture = await board.download('Save the board as a picture');
  assert.deepEqual([String(picture.subarray(1, 4)), picture.readUInt32BE(16)], ['PNG', 1440]);
  assert.ok(picture.length > 100_000, 'the picture has pieces in it');
  await board.press('Copy FEN4');
  await board.sees('#save-result', 'copied');
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^R-0,0,0,0-/);
  await page.keyboard.press('Escape');

  await board.paste(ENDING);
  await board.hasMoves(0);
  await board.paste(String(pgn4));
  await board.hasMoves(3);
  assert.match(await program.pgn(), /1\. h2-h3 b7-c7 g13-g12/);
});

test('a review can be cancelled, and marks a blunder with the better move', async (t) => {
  const { program, board, page } = await setUp(t);
  await board.paste(BLUNDER);
  await program.post('analyse', { on: false, engine: MOCK, count: 1 });
  program.behave('hold');
  await board.press('Review the game');
  await board.sees('#review-count', '0 of 5');
  await board.press('Cancel');
  await board.sees('#review-idle');
  const isComplete = async () => (await program.pgn()).includes('[%line ');
  assert.equal(await isComplete(), false);

  program.behave('');
  await board.press('Review the game');
  await eventually('the review is complete', isComplete);
  await board.counts('#plot polygon', 4);
  await board.sees('.verdict', "Blunder. Red's pawn takes the queen.");
  await board.sees('.advice', /\S+ was better/);
  assert.doesNotMatch(await program.pgn(), /Qc3-b3/);
  await board.sees('#tally-rows tr:first-child .accuracy', /^(\d|10)%$/);
  await page.getByTitle('Go to White’s next blunder').click();
  await board.sees('.row .current', 'Qc3-c9??');
  await board.counts('#arrows .better', 1);
  await page.keyboard.press('Home');
  await board.counts('.current', 0);
  await board.press('Next mistake');
  await board.sees('.row .current', 'Qc3-c9??');
  assert.match(await program.pgn(), /Qc3-c9 \$4 \{\[%shares [\d ]+\] \[%better /);
});

test('a QFEN opens in the variant chosen, with the teams’ totals and the threat', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: true, engine: 0, count: 1 });
  await board.press('Open');
  await page.selectOption('#open-variant', 'quatrochess-teams');
  await page.fill(
    '#open-text',
    'rK,12,bK/14/14/14/3,rPs,10/2,wQ,11/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,12,gK w',
  );
  await board.press('Open the text');
  await board.sees('#team-shares', /White and Black \d+%Red and Green \d+%/);
  await page.keyboard.press('x');
  await board.sees('#threat-note', 'If White passed');
  await board.sees('#lines .move', 'd10xc9');
  await board.counts('#arrows .threat', 1);
  await board.type('c9d10');
  await board.hides('#threat-note');
});

test('a tournament’s record shows its tags, and its scores without a review', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('analyse', { on: false, engine: 0, count: 1 });
  await program.post('open', '[Event "Cup"]\n1. a5a6 {+0.00/5} a10a9 {+0.00/5} n10n9 {+4.85/7} *');
  await board.sees('#plot-source');
  await page.click('#summary summary');
  await board.sees('#tags', 'Cup');
  const heights = await page.$$eval('#plot polygon', (bands) =>
    bands.map(({ points }) => points[2].y - points[3].y),
  );
  const total = heights.reduce((sum, height) => sum + height);
  assert.ok(Math.abs(heights[2] / total - 0.275) < 0.005, `a lead says little among four: ${heights}`);
});

test('each seat’s share is its own, whoever is to move', async (t) => {
  const { program, board, page } = await setUp(t);
  program.behave('shares 400 300 200 100');
  await program.post('analyse', { on: true, engine: MOCK, count: 1 });
  for (const turn of 'wrbg') {
    await program.post('open', positionOf(`${KINGS} wRc6`, turn));
    await board.sees('#analysis-depth', 'finished');
    const widths = await page.$$eval('#shares span', (parts) => parts.map((part) => part.style.flexGrow));
    assert.equal(widths.join(' '), '400 300 200 100', turn);
  }
});
