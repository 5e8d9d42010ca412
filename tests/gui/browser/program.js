// Runs quatro-gui for a test, on a free port and with a folder of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const BIN = resolve(process.env.QUATRO_BIN_DIR ?? 'build/test/bin');

// The second engine's number. Program.behave() directs it.
export const MOCK = 1;

export class Program {
  folder = mkdtempSync(join(tmpdir(), 'quatro-gui-'));
  port = 0;
  // Lets a page catch up, or what a test does on it next would be meant for the game before.
  afterNewGame = async () => {};

  // Its first engine is quatro, behind a script that notes each process and can be made to fail.
  static async start(context, ...args) {
    const program = new Program();
    context.after(() => program.remove());
    program.write(
      'engine.sh',
      `if [ -e broken ]; then echo 'out of order' >&2; exit 3; fi
       echo $$ >> pids
       exec "${BIN}/quatro"`,
    );
    program.write('mock.sh', readFileSync(new URL('mock-engine.sh', import.meta.url)));
    await program.run(...args);
    return program;
  }

  async run(...args) {
    const port = this.port === undefined ? [] : ['--port', String(this.port)];
    const flags = ['--no-browser', ...port, '--state', 'state'];
    const engine = ['--engine', 'name=Sparring option.Hash=1 sh engine.sh'];
    const mock = ['--engine', `name=Mock option.Hash=1 sh mock.sh "${BIN}/quatro"`];
    this.child = spawn(join(BIN, 'quatro-gui'), [...flags, ...engine, ...mock, ...args], {
      cwd: this.folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.exited = once(this.child, 'exit');
    const [greeting] = await Promise.race([
      once(createInterface(this.child.stdout), 'line'),
      this.exited,
    ]);
    [this.url] = String(greeting).match(/http:\S+/) ?? [];
    if (!this.url) throw new Error(`quatro-gui said ${JSON.stringify(String(greeting))}`);
    this.port = Number(new URL(this.url).port);
  }

  async stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return (await this.exited)[0];
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  behave(behaviour) {
    renameSync(this.write('behaviour.new', behaviour), join(this.folder, 'behaviour'));
  }

  saved() {
    return JSON.parse(readFileSync(join(this.folder, 'state/game.json'), 'utf8'));
  }

  async restart(signal) {
    await this.stop(signal);
    await this.run();
  }

  // The engines that it has started and that still run.
  engines() {
    const file = join(this.folder, 'pids');
    const pids = existsSync(file) ? readFileSync(file, 'utf8').match(/\d+/g) : null;
    return (pids ?? []).map(Number).filter(isRunning);
  }

  async post(route, body = {}) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${this.url}api/${route}`, { method: 'POST', body: text });
    if (!response.ok) throw new Error(await response.text());
    const { parts } = await response.json();
    if (/^(new|open|earlier)/.test(route)) await this.afterNewGame(parts.game.id);
    return parts;
  }

  // Plays the moves one by one, as a page would.
  async play(moves) {
    let parts = await this.post('step', { to: 'last' });
    for (const text of moves.split(' '))
      parts = await this.post('move', { node: parts.position.node, text });
    return parts;
  }

  async pgn() {
    return (await fetch(`${this.url}api/export`)).text();
  }

  // `seats` has a letter for each seat: "p" for a person, "e" for the engine, "m" for the mock.
  newGame(seats, settings = {}) {
    const players = [...seats].map((seat) => ({
      engine: { p: null, e: 0, m: MOCK }[seat],
      level: 20,
    }));
    return this.post('new', {
      variant: 'quatrochess',
      players,
      clock: null,
      moveTime: 20,
      ...settings,
    });
  }
}

export function findProgram(name, variable) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? places.find(existsSync);
  if (!path) throw new Error(`there is no ${name} on the PATH; set ${variable}`);
  return path;
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function eventually(what, condition) {
  for (const end = Date.now() + 60_000; !(await condition()); await sleep(25)) {
    if (Date.now() > end) throw new Error(`waited in vain until ${what}`);
  }
}
