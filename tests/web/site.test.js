// What only the site does. The board's own tests run against it too.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ISOLATING } from '../gui/browser/file-server.js';
import { eventually } from '../gui/browser/program.js';
import { playRound, visit, visitWithout } from './visits.js';

const sample = (name) => readFileSync(new URL(`../data/board/${name}`, import.meta.url), 'utf8');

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
    const engines = () => page.workers().filter((worker) => worker.url().endsWith('/engine-worker.js'));
    const [analyst] = engines();
    await board.type('a5a7');
    await board.sees('#status-title', 'Red to move');
    await board.counts('#lines b', 3);
    assert.deepEqual(engines().map((engine) => engine === analyst), [true]);
  }
});

test('each version of the saved game opens, and one that cannot be read is kept', async (t) => {
  const { site, board } = await visit(t);
  for (const name of ['game-1.json', 'game-2.json', 'game-3.json']) {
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
});

test('without locks and service workers, as over plain http, two tabs still share a game', async (t) => {
  const takeAway = 'delete Navigator.prototype.locks; delete Navigator.prototype.serviceWorker';
  const { board } = await visitWithout(t, takeAway);
  await board.sees('#offline', 'will not work offline');
  const second = await board.openAnotherTab();
  await playRound(second, 'a5a6', 4);
  await board.hasMoves(4);
  await second.page.close();
  await eventually('the first tab runs the board', () => board.page.workers().length > 0);
  await playRound(board, 'e1f1', 8);
});

test('Copy works without the clipboard API, as over plain http', async (t) => {
  const { board } = await visitWithout(t, 'delete Navigator.prototype.clipboard');
  await board.press('Save');
  await board.press('Copy QFEN');
  await board.sees('#save-result', 'The QFEN is copied');
});

test('saving goes on after the browser has cleared, deleted or closed the database', async (t) => {
  const { site, board, page } = await visit(t);
  const devTools = await page.context().newCDPSession(page);
  const { origin, pathname } = new URL(site.url);
  const closeNext = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function closing(...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  };
  for (const mishap of [
    () => devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' }),
    () => page.evaluate((name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = () => done())), `quatro ${pathname}`),
    () => page.workers()[0].evaluate(closeNext),
  ]) {
    await site.newGame('pppp');
    await site.play('a5a6');
    await mishap();
    await site.newGame('pppp');
    await site.play('b5b6');
    assert.match((await site.saved()).pgn, /1\. b5-b6/);
    assert.match((await site.files())['earlier.pgn'], /1\. a5-a6/);
    await board.counts('#notice:empty', 1);
  }
});

test('it asks for persistent storage once there is a game', async (t) => {
  const count = 'window.asked = 0; StorageManager.prototype.persist = async () => ++window.asked > 0';
  const { board } = await visitWithout(t, count);
  await board.sees('#status-title', 'Your move');
  assert.equal(await board.page.evaluate('asked'), 0);
  await playRound(board, 'a5a6', 4);
  await playRound(board, 'e1f1', 8);
  assert.equal(await board.page.evaluate('asked'), 1);
});
