// The site offline, on a bad line, and from one release to the next.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ISOLATING } from '../gui/browser/file-server.js';
import { eventually } from '../gui/browser/program.js';
import { Site } from '../gui/browser/site.js';
import { playRound, visit, visitWithout } from './visits.js';

async function isKept(board) {
  await board.sees('#offline', /^Ready to work offline/);
  await board.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

const lookAgain = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const releaseOf = (page) => page.evaluate(() => document.scripts[0].src.match(/release-\w+/)[0]);
const shows = (page, site) =>
  page.waitForSelector(`html:has(script[src^="${site.releaseName()}"]) body.ready`);

test('one visit takes at most 4 MiB compressed, and then it works offline', async (t) => {
  const { site, board } = await visit(t);
  await isKept(board);
  const sizes = [...site.server.asked].map((name) => gzipSync(readFileSync(join(site.folder, name))));
  const bytes = sizes.reduce((sum, { length }) => sum + length, 0);
  t.diagnostic(`${sizes.length} files, ${(bytes / 2 ** 20).toFixed(2)} MiB with gzip`);
  assert.ok(bytes <= 4 * 2 ** 20);

  site.stop();
  await playRound(board, 'a5a6', 4);
  await board.reload();
  await playRound(board, 'e1f1', 8);
  await isKept(board);
});

test('a download that fails is told and tried again, and a cleared cache is filled again', async (t) => {
  const site = await Site.startAsShipped(t);
  site.server.broken.add(`${site.releaseName()}/engine/wasm/engine.wasm`);
  const { board } = await visitWithout(t, '', site);
  const { page } = board;
  await board.sees('#offline', 'Not ready to work offline');
  await board.type('a5a6');
  await board.sees('#notice', 'could not be downloaded');
  assert.doesNotMatch(await page.textContent('#notice'), /Error|wasm|fetch/);
  site.server.broken.clear();
  await lookAgain(page);
  await isKept(board);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await board.reload();
  await isKept(board);
  site.stop();
  await board.reload();
  await board.press('Resume');
  await board.hasMoves(4);
});

test('a board that cannot be downloaded says so, and starts once it can be', async (t) => {
  const site = await Site.startAsShipped(t);
  site.server.broken.add(`${site.releaseName()}/wasm/board.js`);
  const { board } = await visitWithout(t, '', site);
  await board.sees('#unready', /^Quatro cannot run: a part of it could not be downloaded/);
  site.server.broken.clear();
  await board.sees('#status-title', 'Your move');
});

test('a new release is offered only once it is whole, and every tab switches', async (t) => {
  const { site, board, page } = await visit(t);
  await isKept(board);
  await playRound(board, 'a5a6', 4);
  const old = site.releaseName();
  site.release({ 'news.txt': 'All of it.' });
  const news = `${site.releaseName()}/news.txt`;
  site.write(news, 'All of');
  await lookAgain(page);
  await eventually('it is fetched', () => site.server.asked.has(news));
  await board.reload();
  await isKept(board);
  assert.deepEqual([await releaseOf(page), await page.locator('#new-release').count()], [old, 0]);

  site.write(news, 'All of it.');
  const second = await board.openAnotherTab();
  await second.press('Switch');
  for (const tab of [second, board]) await shows(tab.page, site);
  await playRound(board, 'e1f1', 8);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test('a hard reload runs the new page on the new board', async (t) => {
  const { site, board, page } = await visit(t);
  await isKept(board);
  await playRound(board, 'a5a6', 4);
  const second = await board.openAnotherTab();
  site.release({ 'news.txt': '' });
  // So that only the page itself can tell that the first tab's board is too old for it.
  site.server.broken.add('service-worker.js');
  await (await page.context().newCDPSession(second.page)).send('Page.reload', { ignoreCache: true });
  await shows(second.page, site);
  assert.ok(second.page.workers()[0].url().includes(site.releaseName()));
  await playRound(second, 'e1f1', 8);

  site.server.broken.clear();
  await lookAgain(second.page);
  await shows(page, site);
  await board.hasMoves(8);
});

test('headers that the host adds later reach an earlier visitor', async (t) => {
  const headers = {};
  const { board, page } = await visit(t, headers);
  await isKept(board);
  Object.assign(headers, ISOLATING);
  await board.reload();
  await isKept(board);
  await board.reload();
  assert.equal(await page.evaluate('crossOriginIsolated'), true);
  await playRound(board, 'a5a6', 4);
});
