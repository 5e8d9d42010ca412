import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test as nodeTest } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { BIN, Program, askAsIs, eventually } from './program.js';
import { SITE } from './site.js';

// These are all of quatro-gui's server and command line, and the site has neither.
const test = SITE ? nodeTest.skip : nodeTest;

const TOO_MUCH = ' '.repeat(16 * 2 ** 20 + 1);

const ask = (program, path, ...rest) => askAsIs(program, program.withToken(path), ...rest);

test('it listens on loopback only', async (t) => {
  const { port } = await Program.start(t);
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const rows = readFileSync('/proc/net/tcp', 'utf8').split('\n');
  const listening = rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, address, , status]) => status === '0A' && address.endsWith(suffix));
  assert.deepEqual(
    listening.map(([, address]) => address),
    [`0100007F${suffix}`],
  );
});

test('a foreign Host or Origin is refused, and changes nothing', async (t) => {
  const program = await Program.start(t);
  const own = `localhost:${program.port}`;
  assert.equal((await ask(program, '/', { Host: own, Origin: `http://${own}` })).status, 200);
  for (const headers of [
    { Host: `elsewhere.invalid:${program.port}` },
    { Host: 'localhost' },
    { Origin: 'http://elsewhere.invalid' },
    { Origin: `http://127.0.0.1:${program.port + 1}` },
    { Origin: 'null' },
  ]) {
    assert.equal((await ask(program, '/api/export', headers)).status, 403);
    const refusal = await ask(program, '/api/end', { ...headers, Connection: 'keep-alive' }, '');
    assert.deepEqual([refusal.status, refusal.headers.connection], [403, 'close']);
  }
  assert.match(await program.pgn(), /\[Result "\*"\]/);
});

test('a request can name neither a program nor a file', async (t) => {
  const program = await Program.start(t);
  for (const engine of ['engine.sh', 3, -1]) {
    await assert.rejects(program.post('analyse', { on: true, engine, count: 1 }), /engine must be/);
  }
  const file = program.write('game.pgn', '1. a5a7 *');
  await assert.rejects(program.post('open?name=game.pgn', file), /neither a position nor a game/);
  for (const path of ['/game.pgn', '/../game.pgn', file]) {
    assert.equal((await ask(program, path)).status, 404);
  }
  await assert.rejects(program.post('move', '{"node":'), /parse error/);
});

test('an upload is limited in size, however it is sent, and in nesting', async (t) => {
  const program = await Program.start(t);
  for (const [headers, body] of [
    [{}, TOO_MUCH],
    [{ 'Transfer-Encoding': 'chunked' }, TOO_MUCH],
    [{ 'Content-Encoding': 'gzip' }, gzipSync(TOO_MUCH)],
  ]) {
    const { status, text } = await ask(program, '/api/open', headers, body);
    assert.deepEqual([status, text], [413, 'the text is larger than the limit of 16 MiB']);
  }
  const nested = `1. a5a6 ${'(a5a7 '.repeat(65)}${')'.repeat(65)} *`;
  await assert.rejects(program.post('open', nested), /64/);
});

test('more waits for updates than there are threads do not stall it', async (t) => {
  const program = await Program.start(t);
  const start = JSON.parse(await program.ask('updates'));
  const answers = [];
  const wait = async () => {
    const { text } = await ask(program, `/api/updates?run=${start.run}&after=${start.version}`);
    answers.push(JSON.parse(text));
  };
  const waits = Array.from({ length: 100 }, wait);
  await eventually('all but 32 are sent away', () => answers.length >= 68);
  await program.post('pause', { paused: true });
  await Promise.all(waits);
  assert.equal(answers.filter(({ parts }) => parts.game?.paused).length, 32);
});

test('a browser that connects early and asks late is answered', async (t) => {
  const program = await Program.start(t);
  const { port } = program;
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  await sleep(1500);
  socket.write(`GET ${program.withToken('/api/export')} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`);
  assert.match(String(Buffer.concat(await socket.toArray())), /^HTTP\/1.1 200/);
});

test('without --port, a second program takes another one', async (t) => {
  const ports = [];
  for (const program of [await Program.start(t), await Program.start(t)]) {
    program.port = undefined;
    await program.restart();
    ports.push(program.port);
    assert.match(await program.pgn(), /Result/);
  }
  assert.notEqual(ports[0], ports[1]);
});

test('it opens a FILE, and ends cleanly with its engines', async (t) => {
  const program = await Program.start(t);
  await program.stop();
  await program.run(program.write('game.pgn', '1. a5a7 *'));
  assert.match(await program.pgn(), /1\. a5-a7/);
  await eventually('the analysis has begun', () => program.engines().length === 1);
  assert.equal(await program.stop('SIGINT'), 0);
  assert.deepEqual(program.engines(), []);
});

test('a bad command line names its cause', async (t) => {
  const { port, folder } = await Program.start(t);
  for (const [args, cause] of [
    [['--port', String(port)], /cannot listen on port \d+: Address already in use/],
    [['--port', 'high'], /--port: .high. is not a whole number/],
    [['--engine', 'no-such-engine'], /no-such-engine/],
    [['missing.pgn'], /missing\.pgn/],
    [['--port', '0', '--state', 'state'], /another quatro-gui/],
  ]) {
    const options = { cwd: folder, encoding: 'utf8', timeout: 30_000 };
    const { status, stderr } = spawnSync(join(BIN, 'quatro-gui'), ['--no-browser', ...args], options);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
