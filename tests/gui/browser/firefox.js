// A short game and an analysis in Firefox. Puppeteer drives it, since Playwright needs commands that
// Debian's build does not have.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { Program, findProgram } from './program.js';
import { SITE, Site } from './site.js';

const PATIENCE_MS = 120_000;

async function openBoard(t) {
  const program = await (SITE ? Site : Program).start(t);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'FIREFOX'),
    defaultViewport: { width: 1440, height: 900 },
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  program.page = page;
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(program.url);
  await page.waitForSelector('body.ready');
  return { program, page, faults };
}

test('a short game and an analysis', async (t) => {
  const { program, page, faults } = await openBoard(t);
  const square = (name) => `[data-square=${name}]`;
  const sees = (selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);
  const hasMoves = (count) =>
    page.waitForFunction(
      (wanted) => document.querySelectorAll('.row .move').length === wanted,
      {},
      count,
    );

  for (const name of ['b3', 'c7']) await page.click(square(name));
  await hasMoves(4);
  await page.click('#take-back');
  await hasMoves(0);
  await page.hover(square('a5'));
  await page.mouse.down();
  await page.hover(square('a6'));
  await page.mouse.up();
  await hasMoves(4);
  await page.click('#end');
  await page.waitForSelector('#end.asking[aria-disabled=false]');
  await page.click('#end');
  await sees('#status-title', 'Draw');
  assert.match(await program.pgn(), /1\. a5-a6 .* 1\/4-1\/4-1\/4-1\/4/s);

  await page.click('#mode-analyse');
  await page.waitForSelector('#lines li:nth-child(3) .move');
  await page.waitForSelector('#arrows .best');
  await program.post('open?name=cup.pgn', '1. d5d6 a10a9 *\n1. b5b6 *');
  await sees('#library-name', 'cup.pgn');
  await page.focus('#library-games');
  await page.keyboard.press('ArrowRight');
  await sees('.current', 'd5-d6');
  await page.type('#typed-move', 'b10b8\n');
  await sees('.aside .current', 'b10-b8');
  assert.deepEqual(faults, []);
});
