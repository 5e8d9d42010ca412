// What matters is on the screen of a small phone, whole, without scrolling.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, TEN_MINUTES, playFrom, positionOf, setUp } from './fixture.js';

// Each seat is about to take an archbishop or a chancellor.
const BRAWL = positionOf(
  'wKa1 rKa14 bKn14 gKn1 wRd3 gCd5 rRc12 bCe12 bRl12 gAl10 gRk3 wAi3 wGb3',
);

// Runs in the page. Gives those of the selectors that are not shown whole.
const findHidden = (selectors) =>
  selectors.filter((selector) => {
    const element = document.querySelector(selector);
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const isCut = element.scrollHeight > element.clientHeight + 1;
    return isCut || width === 0 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  });

for (const [width, height] of [[360, 600], [390, 720], [667, 375]]) {
  test(`a phone of ${width} by ${height}`, async (t) => {
    const { program, board, page } = await setUp(t, { ...PHONE, viewport: { width, height } });
    const shows = async (...selectors) =>
      assert.deepEqual(await page.evaluate(findHidden, ['#board', '#take-back', ...selectors]), []);
    const placeOfButtons = async () => (await page.locator('#take-back').boundingBox()).y;
    await playFrom(program, BRAWL, 'pppp', TEN_MINUTES);
    const place = await placeOfButtons();
    await program.play('d3d5 c12e12 l12l10 k3i3');
    await board.sees('#status-detail', /(took.*){4}/);
    await shows('#status-detail');

    await board.tap('b3');
    await board.sees('#pointed', /White giraffe.*Leaps four squares/);
    await shows('#pointed');
    assert.equal(await placeOfButtons(), place);
    await board.tap('b4');
    await board.sees('#refusal', 'not how it moves');
    await shows('#refusal');
    assert.equal(await placeOfButtons(), place);

    await board.tap('b3');
    await program.post('step', { to: 'back' });
    await board.sees('#return');
    await shows('#status-title', '#return');
    assert.ok((await page.locator('#status-title').boundingBox()).height < 30, 'the title has one line');

    await board.press('New game');
    assert.deepEqual(await page.evaluate(findHidden, ['#new-title', '#new-form .primary']), []);
  });
}
