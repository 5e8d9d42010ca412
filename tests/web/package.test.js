// The package as a program, as a worker in Chromium, as types, and its example.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { ISOLATING, serveFiles } from '../gui/browser/file-server.js';
import { browser } from '../gui/browser/fixture.js';
import { PACKAGE, PROJECT, countOf, nativeCount } from './installed.js';

const COUNT = nativeCount();
const UNSHARED = '--import=data:text/javascript,delete(globalThis.SharedArrayBuffer)';

const run = (program, args, options) =>
  spawnSync(program, args, { cwd: PROJECT, encoding: 'utf8', timeout: 300_000, ...options });

async function openPage(t, path, headers) {
  const server = await serveFiles(PACKAGE, headers);
  const page = await browser.newPage();
  t.after(() => page.close().then(server.close));
  await page.goto(server.url + path);
  return page;
}

// Runs in the page. Uses the bare worker, as a GUI with a client of its own would.
async function benchAndStop() {
  const worker = new Worker('engine/worker.js', { type: 'module' });
  const ask = (commands, answer) =>
    new Promise((done, fail) => {
      worker.onmessage = ({ data }) => data.includes(answer) && done(data);
      worker.onerror = ({ message }) => fail(new Error(message));
      worker.postMessage(commands);
    });
  const bench = await ask('bench', ' nps');
  await ask('go infinite', 'info depth 4');
  await ask('isready', 'readyok');
  const move = await ask('stop', 'bestmove');
  await ask('isready\nperft 9', 'readyok');
  await new Promise((resume) => setTimeout(resume, 100));
  await ask('stop\nisready', 'readyok');
  return { bench, move, isolated: crossOriginIsolated };
}

for (const hasThreads of [true, false]) {
  const how = hasThreads ? 'with shared memory' : 'without shared memory';
  const env = { ...process.env, NODE_OPTIONS: hasThreads ? '' : UNSHARED };
  const quatro = (args, input) => run('npx', ['--no', '--', 'quatro', ...args], { env, input });

  test(`npx quatro bench gives the native count, ${how}`, (t) => {
    const { status, stdout } = quatro(['bench']);
    t.diagnostic(stdout.trim().split('\n').at(-1));
    assert.deepEqual([status, countOf(stdout)], [0, COUNT]);
  });

  test(`npx quatro reads a script to its end, and refuses what is wrong, ${how}`, () => {
    const script = 'setoption name Hash value 4096\nsetoption name Threads value 2\ngo depth 5\nfen';
    const { status, stdout } = quatro([], script);
    assert.equal(status, 0);
    assert.match(stdout, /^info string error: .*not enough memory for a table of 4096 MiB/);
    assert.match(stdout, /^bestmove [a-n]\d/m);
    assert.match(stdout, /^fen rK/m);
    const refused = quatro(['gö']);
    assert.equal(refused.status, 1);
    assert.match(refused.stdout, /unknown command 'gö'/);
  });

  test(`the worker gives the native count in Chromium, and heeds stop, ${how}`, async (t) => {
    const page = await openPage(t, 'package.json', hasThreads ? ISOLATING : {});
    const { bench, move, isolated } = await page.evaluate(benchAndStop);
    t.diagnostic(bench);
    assert.deepEqual([countOf(bench), isolated], [COUNT, hasThreads]);
    assert.match(move, /^bestmove [a-n]\d/);
  });
}

test('the example plays a game to its end', async (t) => {
  const page = await openPage(t, 'example/');
  await page.locator('#result', { hasText: 'The game is' }).waitFor({ timeout: 600_000 });
  const result = await page.textContent('#result');
  const losers = { 'White and Black': ['Red', 'Green'], 'Red and Green': ['White', 'Black'] };
  const [, winners] = result.match(/^The game is (?:drawn|won by (.*?))\./);
  for (const loser of winners ? losers[winners] : []) assert.match(result, RegExp(`${loser} is out`));
  const moves = (await page.textContent('#moves')).trim().split(' ');
  t.diagnostic(`${moves.length} moves. ${result}`);
  const written = /^([A-Z]?[a-n]\d+[-x][a-n]\d+(=[A-Z])?[+#]*|resign)$/;
  assert.deepEqual(moves.filter((move) => !written.test(move)), []);
  assert.ok(moves.some((move) => move.includes('x')));
  assert.equal(await page.locator('#board .wall').count(), 4);
});

test('Node finds its own client and worker by name, and the protocol is in the package', () => {
  const program = `import { Worker } from 'node:worker_threads';
    import { Engine } from 'quatro';
    const engine = await Engine.start({ Hash: 1 });
    console.log((await engine.status()).turn);
    engine.quit();
    const worker = new Worker(new URL(import.meta.resolve('quatro/worker')));
    worker.on('message', console.log).postMessage('isready\\nquit');`;
  writeFileSync(join(PROJECT, 'by-name.mjs'), program);
  assert.equal(run('node', ['by-name.mjs']).stdout, 'w\nreadyok\n');
  assert.match(readFileSync(join(PACKAGE, 'protocol.md'), 'utf8'), /^# The protocol/);
});

test('the types take a right program, and refuse a wrong one', () => {
  const check = (type) => {
    const program = `import { Engine, type Status } from 'quatro';
      const status: Status = await (await Engine.start({ Hash: 1 })).status();
      export const turn: ${type} = status.turn;`;
    writeFileSync(join(PROJECT, 'program.mts'), program);
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    return run(resolve('node_modules/.bin/tsc'), [...flags, 'program.mts']).stdout;
  };
  assert.equal(check('string'), '');
  assert.match(check('number'), /not assignable to type 'number'/);
});
