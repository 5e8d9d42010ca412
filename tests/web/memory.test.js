// The engine asks for the memory that it needs, and does without what it is refused.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ISOLATING } from '../gui/browser/file-server.js';
import { browser } from '../gui/browser/fixture.js';
import { Site } from '../gui/browser/site.js';
import { arrive, playRound, visit } from './visits.js';

// What the browser's pages and their workers have written to, in MB.
async function memoryOfPages() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)[1]);
  return Math.max(...sizes) * 0.001024;
}

for (const [how, headers] of Object.entries({ without: {}, with: ISOLATING })) {
  test(`a game of four engines takes under 200 MB, ${how} threads`, async (t) => {
    const { site, board, page } = await visit(t, headers);
    await site.newGame('eeee');
    await board.sees('#moves .row:nth-child(15)');
    // How long garbage lies about depends on how much memory the computer has to spare.
    await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
    const megabytes = await memoryOfPages();
    t.diagnostic(`${megabytes.toFixed(0)} MB`);
    assert.ok(megabytes < 200, `${megabytes} MB`);
  });
}

test('a browser that shares only so much memory gets the build that fits', async (t) => {
  for (const [mostMiB, hasThreads] of [[256, true], [16, false]]) {
    const site = await Site.startAsShipped(t, ISOLATING);
    const stingy = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [wish]) {
      if (wish.maximum > ${16 * mostMiB}) throw new RangeError('Out of memory');
      return new Memory(wish);
    } });`;
    const worker = readFileSync(join(site.folder, site.releaseName(), 'engine-worker.js'));
    site.release({ 'engine-worker.js': stingy + worker });
    const { board, page } = await arrive(t, site);
    await site.newGame('pepp');
    await playRound(board, 'a5a6', 2);
    assert.equal(page.workers().some((each) => each.url().endsWith('engine-threads.js')), hasThreads);
  }
});
