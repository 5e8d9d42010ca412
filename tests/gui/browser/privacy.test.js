// The computer's other users and programs can neither reach the board nor keep it from working.

import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test as nodeTest } from 'node:test';
import { pathToFileURL } from 'node:url';
import { setUp } from './fixture.js';
import { Program, askAsIs, eventually } from './program.js';
import { SITE } from './site.js';

const test = SITE ? nodeTest.skip : nodeTest;

const tokenOf = ({ url }) => new URL(url).searchParams.get('token');
const accessOfOthers = ({ folder }, path) => statSync(join(folder, path)).mode & 0o77;

test('without the token nothing is read or changed', async (t) => {
  const program = await Program.start(t);
  const token = tokenOf(program);
  assert.match(token, /^[0-9a-f]{48}$/);
  assert.notEqual(tokenOf(await Program.start(t)), token);
  for (const query of ['', '?token=', `?token=${token.slice(0, -1)}`, `?token=${token}0`]) {
    for (const path of ['/', '/index.html', '/api/export', '/api/updates', '/api/earlier-games']) {
      assert.equal((await askAsIs(program, path + query)).status, 403, path + query);
    }
    assert.equal((await askAsIs(program, `/api/end${query}`, {}, '')).status, 403);
  }
  assert.match(await program.pgn(), /\[Result "\*"\]/);
  const { status, headers } = await askAsIs(program, program.withToken('/'));
  assert.deepEqual([status, headers['set-cookie'], headers['referrer-policy']], [200, undefined, 'no-referrer']);
});

test('QUATRO_TOKEN sets the token, and a tab with the old one is told', async (t) => {
  const { program, board, page } = await setUp(t);
  program.env.QUATRO_TOKEN = 'a "b" & ü+#';
  await program.restart();
  assert.equal(tokenOf(program), program.env.QUATRO_TOKEN);
  await board.sees('#notice', 'Open the one that quatro-gui printed');
  await page.goto(program.url);
  await board.sees('#status-title', 'Your move');
});

test('the browser is led to the board with no token on its command line', async (t) => {
  const { program, board, page } = await setUp(t);
  chmodSync(program.write('xdg-open', '#!/bin/sh\nprintf %s "$*" >asked.new && mv asked.new asked'), 0o755);
  program.env.PATH = `${program.folder}:${process.env.PATH}`;
  program.flags = ['--state', 'state'];
  await program.restart();
  await eventually('a browser is opened', () => existsSync(join(program.folder, 'asked')));
  const link = readFileSync(join(program.folder, 'asked'), 'utf8');
  assert.ok(!link.includes(tokenOf(program)), link);
  await page.goto(pathToFileURL(link).href, { waitUntil: 'commit' });
  await board.sees('#status-title', 'Your move');
});

test('its folder is private, even an old one, but a shared folder stays open', async (t) => {
  const program = await Program.start(t);
  assert.equal(accessOfOthers(program, 'state'), 0);
  chmodSync(join(program.folder, 'state'), 0o755);
  await program.restart();
  assert.equal(accessOfOthers(program, 'state'), 0);

  mkdirSync(join(program.folder, 'shared'));
  chmodSync(join(program.folder, 'shared'), 0o755);
  chmodSync(program.write('shared/notes.txt', ''), 0o644);
  program.flags = ['--no-browser', '--state', 'shared'];
  await program.restart();
  await program.play('a5a6');
  await program.newGame('pppp');
  const paths = ['.', 'notes.txt', 'game.json', 'earlier.pgn', 'board-secret'];
  assert.deepEqual(paths.map((path) => accessOfOthers(program, `shared/${path}`)), [0o55, 0o44, 0, 0, 0]);
});

test('other programs’ cookies do no harm, and headers have a limit', async (t) => {
  const { program, board, page } = await setUp(t, {});
  const jar = Array.from({ length: 20 }, (_, n) => ({ name: `c${n}`, value: 'x'.repeat(4000) }));
  await page.context().addCookies(jar.map((cookie) => ({ ...cookie, url: program.url })));
  await board.reload();
  await board.type('a5a6');
  await board.hasMoves(4);

  const open = program.withToken('/api/open');
  const text = '1. d5d7 {\r\nCookie: kept\r\n\r\n} *';
  assert.equal((await askAsIs(program, open, { cookie: 'x'.repeat(700_000) }, text)).status, 200);
  assert.match(await program.pgn(), /Cookie: kept/);
  const flood = await askAsIs(program, open, { cookie: 'x'.repeat(2 ** 20 + 2 ** 15) }, '1. b5b6 *').catch(() => ({}));
  assert.notEqual(flood.status, 200);
  assert.match(await program.pgn(), /d5-d7/);
});
