// What only the site does. The board's own tests run against it too.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Board } from '../gui/browser/board.js';
import { ISOLATING } from '../gui/browser/file-server.js';
import { browser } from '../gui/browser/fixture.js';
import { eventually } from '../gui/browser/program.js';
import { Site } from '../gui/browser/site.js';

const sample = (name) => readFileSync(new URL(`../data/board/${name}`, import.meta.url), 'utf8');

async function visit(t, headers) {
  const site = await Site.startAsShipped(t, headers);
  const board = await Board.open(t, browser, site, {});
  site.page = board.page;
  return { site, board, page: board.page };
}

const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

async function playRound(board, move, total) {
  await board.type(move);
  await board.hasMoves(total);
}

async function visitWithout(t, takeAway) {
  const site = await Site.startAsShipped(t);
  const context = await browser.newContext();
  t.after(() => context.close());
  await context.addInitScript(takeAway);
  const page = await context.newPage();
  await page.goto(site.url);
  return { site, board: Object.assign(new Board(), { page }) };
}

test('one visit takes at most 3 MiB compressed, and then it works offline', async (t) => {
  const { site, board, page } = await visit(t);
  await isKept(page);
  const sizes = [...site.server.asked].map((name) => gzipSync(readFileSync(join(site.folder, name))));
  const bytes = sizes.reduce((sum, { length }) => sum + length, 0);
  t.diagnostic(`${sizes.length} files, ${(bytes / 2 ** 20).toFixed(2)} MiB with gzip`);
  assert.ok(bytes <= 3 * 2 ** 20);

  site.stop();
  await playRound(board, 'a5a6', 4);
  await board.reload();
  await playRound(board, 'e1f1', 8);
});

test('a new release takes over when the old one’s tabs have gone, with the game', async (t) => {
  const { site, board, page } = await visit(t);
  await isKept(page);
  await playRound(board, 'a5a6', 4);
  const edit = (name, from, to) =>
    site.write(name, readFileSync(join(site.folder, name), 'utf8').replace(from, to));
  edit('index.html', '<span>Quatro', '<span>Newer');
  edit('service-worker.js', /"hash":"/, '$&new');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await board.reload();
  await board.sees('h1', 'Quatro');
  await eventually('the new release is shown', async () => {
    await page.goto('about:blank');
    await page.goto(site.url);
    return (await page.textContent('h1')) === 'Newer';
  });
  await board.hasMoves(4);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test('the game goes on in another tab when the first is closed', async (t) => {
  const { board, page } = await visit(t);
  const second = await board.openAnotherTab();
  await playRound(second, 'a5a6', 4);
  await board.hasMoves(4);
  await page.close();
  await second.reload();
  const third = await second.openAnotherTab();
  await second.page.close();
  await eventually('the third tab runs the board', () => third.page.workers().length > 0);
  await playRound(third, 'e1f1', 8);
});

test('a tab that sleeps loses the lead, and spoils nothing when it wakes', async (t) => {
  const { site, board, page } = await visit(t);
  await site.newGame('pppp');
  const second = await board.openAnotherTab();
  const sleeper = await page.context().newCDPSession(page);
  await sleeper.send('Debugger.enable');
  await sleeper.send('Debugger.pause');
  await eventually('the second tab runs the board', () => second.page.workers().length > 0);
  await playRound(second, 'a5a6', 1);

  // The sleeper's own worker still runs, and is given another move.
  const question = { route: 'move', query: {}, body: '{"node": 0, "text": "b5b6"}' };
  const moveThere = (data) =>
    new Promise((resolve) => {
      self.postMessage = ({ id, text }) => id === data.id && resolve(text);
      dispatchEvent(new MessageEvent('message', { data }));
    });
  const answer = await page.workers()[0].evaluate(moveThere, { id: 'stale', question });
  assert.match(answer, /The game is not saved: another tab has taken the games over/);

  await sleeper.send('Debugger.resume');
  await board.sees('#moves', 'a5-a6');
  await playRound(board, 'a10a9', 2);
  assert.match((await site.saved()).pgn, /1\. a5-a6 a10-a9/);
});

test('with isolating headers the engine has threads, and without them it needs none', async (t) => {
  for (const headers of [{}, ISOLATING]) {
    const { board, page } = await visit(t, headers);
    await board.press('Analyse');
    await board.counts('#lines b', 3);
    const threads = page.workers().filter((worker) => worker.url().endsWith('engine-threads.js'));
    // One reads, one obeys and one searches. Any more are helpers.
    if (headers === ISOLATING) assert.ok(threads.length > 3, `${threads.length} threads`);
    else assert.equal(threads.length, 0);

    // An engine that did not heed `stop` would be replaced.
    const engines = () => page.workers().filter((worker) => worker.url().endsWith('/worker.js'));
    const [analyst] = engines();
    await board.type('a5a7');
    await board.sees('#status-title', 'Red to move');
    await board.counts('#lines b', 3);
    assert.deepEqual(engines().map((engine) => engine === analyst), [true]);
  }
});

test('each version of the saved game opens, and one that cannot be read is kept', async (t) => {
  const { site, board } = await visit(t);
  for (const name of ['game-1.json', 'game-2.json']) {
    await site.restart('', { 'game.json': sample(name) });
    const [firstMove] = JSON.parse(sample(name)).pgn.match(/\n1\. \S+/);
    assert.ok((await site.pgn()).includes(firstMove), name);
    await board.counts('#notice:empty', 1);
  }
  await site.restart('', { 'game.json': '{"version": 99}' });
  await board.sees('#notice', 'It is kept as game.json.unreadable-1');
  assert.equal((await site.files())['game.json.unreadable-1'], '{"version": 99}');
});

test('a browser that lacks something is told what', async (t) => {
  for (const [takeAway, words] of [
    ['delete globalThis.WebAssembly', /lacks WebAssembly\./],
    ['WebAssembly.validate = () => false', /lacks WebAssembly SIMD\./],
    ['delete globalThis.Worker; delete globalThis.indexedDB', /lacks Web Workers and indexedDB\./],
  ]) {
    const { board } = await visitWithout(t, takeAway);
    await board.sees('#unready', words);
  }
  const { site, board } = await visit(t);
  await isKept(board.page);
  await board.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  rmSync(join(site.folder, 'wasm/board.js'));
  await board.page.reload();
  await board.sees('#unready', /cannot run.*board\.js/);
});

test('without locks and service workers, as over plain http, two tabs still share a game', async (t) => {
  const takeAway = 'delete Navigator.prototype.locks; delete Navigator.prototype.serviceWorker';
  const { board } = await visitWithout(t, takeAway);
  await board.sees('.notice', 'will not work offline');
  const second = await board.openAnotherTab();
  await playRound(second, 'a5a6', 4);
  await board.hasMoves(4);
  await second.page.close();
  await eventually('the first tab runs the board', () => board.page.workers().length > 0);
  await playRound(board, 'e1f1', 8);
});
