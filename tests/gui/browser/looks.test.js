import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PHONE, setUp } from './fixture.js';

const REVIEWED = readFileSync(new URL('../../data/board/reviewed-1.pgn', import.meta.url), 'utf8');
const MARKED = REVIEWED.replace(' *', ' a10a9?? n10n9?! n5n6! 2. a6a7!? *');

// Runs in the page. Gives the text in view, but for disabled controls, whose contrast is too low.
function findFaintText() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) =>
    channels(colour)
      .slice(0, 3)
      .map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] < 0.9 ? ground(element.parentElement) : colour;
  };
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.data?.trim());
  return [...document.querySelectorAll('body *:not(svg *)')]
    .filter(
      (element) => hasText(element) && element.checkVisibility() && !element.closest(':disabled'),
    )
    .flatMap((element) => {
      const pair = [getComputedStyle(element).color, ground(element)].map(luminance);
      const contrast = Math.max(...pair) / Math.min(...pair);
      return contrast < 4.5 ? [`${element.textContent}: ${contrast.toFixed(2)}`] : [];
    });
}

// Runs in the page.
const isInView = (elements) =>
  elements.length > 0 &&
  elements.every((element) => {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    return width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  });

test('text has a contrast of 4.5 in both themes', async (t) => {
  const { program, board, page } = await setUp(t, { colorScheme: 'light' });
  const check = async () => {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      assert.deepEqual(await page.evaluate(findFaintText), [], colorScheme);
    }
  };
  await program.post('analyse', { on: false, engine: 0, count: 1 });
  await program.post('open', MARKED);
  await board.type('a5a9');
  await board.sees('#typing-error', 'a5a9');
  await board.sees('.verdict');
  await check();
  await program.newGame('pppp', { variant: '4pc-teams', clock: { base: 600_000, increment: 0 } });
  await program.play('h2h3');
  await board.sees('.clock.running');
  await board.press('Rules');
  await check();
});

test('a phone shows the board, the clocks and the piece tapped, upright and sideways', async (t) => {
  const { program, board, page } = await setUp(t, PHONE);
  await program.newGame('pppp', { clock: { base: 600_000, increment: 0 } });
  await board.sees('.clock', '10:00');
  for (const [width, height, square, name] of [
    [390, 844, 'b3', 'giraffe'],
    [844, 390, 'b2', 'camel'],
  ]) {
    await page.setViewportSize({ width, height });
    await board.tap(square);
    await board.sees('#pointed', name);
    assert.ok(await page.$$eval('#board, .clock, #pointed', isInView), `${width} wide`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    for (const opener of ['Rules', 'New game']) {
      await board.press(opener);
      await page.$eval('dialog[open]', (dialog) => dialog.scrollTo(0, dialog.scrollHeight));
      assert.ok(await page.$$eval('dialog[open] .close', isInView), `${opener}, ${width} wide`);
      await board.press('Close');
    }
  }
  await board.press('Rules');
  await page.touchscreen.tap(2, 2);
  await board.hides('#rules');
});
