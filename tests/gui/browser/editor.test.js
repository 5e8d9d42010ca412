import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KINGS, NO_ANALYSIS, positionOf, setUp } from './fixture.js';

async function edit(t) {
  const parts = await setUp(t);
  await parts.program.post('analyse', NO_ANALYSIS);
  await parts.board.press('Edit');
  const addRook = async (square, seat = 'White') => {
    await parts.page.getByTitle(`${seat} rook`).click();
    await parts.board.click(square);
    await parts.board.hasPiece(square, seat.toLowerCase(), 'R');
  };
  return { ...parts, addRook };
}

test('each board keeps its set-up through a change of variant, a reload and a paste', async (t) => {
  const { board, page, addRook } = await edit(t);
  await addRook('a7');
  await page.selectOption('#editor-variant', '4pc-teams');
  await addRook('g7', 'Red');
  await board.reload();
  await page.selectOption('#editor-variant', 'quatrochess-teams');
  await board.hasPiece('a7', 'white', 'R');
  await page.selectOption('#editor-variant', '4pc-teams');
  await board.hasPiece('g7', 'red', 'R');
  await board.pasteOn('body', positionOf(KINGS));
  await board.counts('#pieces > *', 4);
  await page.selectOption('#editor-variant', '4pc-teams');
  await board.hasPiece('g7', 'red', 'R');
});

test('Edit opens on the board’s position, and offers the set-ups that were left', async (t) => {
  const { program, board, addRook } = await edit(t);
  await addRook('a7');
  await board.paste('1. d5d7 *');
  await board.hasMoves(1);
  await program.post('step', { to: 'last' });
  await board.press('Edit');
  await board.hasPiece('d7', 'white', 'P');
  await board.press('Analyse');
  await board.hasMoves(1);

  await board.press('Edit');
  await board.press('Kings only');
  await board.press('Quatrochess, all versus all · 101 pieces · White to move');
  await board.hasPiece('a7', 'white', 'R');
  await board.press('Quatrochess, all versus all · 4 pieces · Red to move');
  await board.counts('#pieces > *', 4);
});

test('a position pasted in Edit keeps its rights and Edit’s variant', async (t) => {
  const { program, board, page } = await edit(t);
  await page.selectOption('#editor-variant', 'quatrochess-teams');
  await board.pasteOn('#editor-fen', `\uFEFF${positionOf(`${KINGS} wPnd7`, 'r')} d6 0 9\r\n`);
  await board.counts('#pieces > *', 5);
  await board.press('Analyse this position');
  await board.sees('#summary-title', 'Quatrochess, teams');
  assert.match(await program.pgn(), / r d6 0 9"/);
});

test('the banner of a game does not cover the editor', async (t) => {
  const { program, board, page } = await setUp(t);
  await program.post('end');
  await board.counts('#news p', 1);
  await board.press('Edit');
  await board.sees('#editor');
  assert.equal(await page.$eval('#news', (news) => getComputedStyle(news).display), 'none');
});

test('the editor’s errors name no fields of a FEN', async (t) => {
  const { board, page } = await edit(t);
  await board.press('Erase');
  await board.press('Kings only');
  await board.click('a1');
  await board.sees('#editor-error', 'White has no king, so it cannot be the one to move');
  await page.selectOption('#editor-variant', '4pc-teams');
  await board.press('Erase');
  await board.click('h1');
  await board.sees('#editor-error', /^Red has no king$/);
  await page.selectOption('#editor-variant', 'quatrochess');
  await page.fill('#editor-fen', positionOf(KINGS, 'q'));
  await board.sees('#editor-error', /^The seat to move is .q./);
  await board.press('Analyse this position');
  await board.sees('#editor-error', /^The seat to move/);
});
