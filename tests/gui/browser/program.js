// Runs quatro-gui for a test, on a free port and with a folder of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const BIN = resolve(process.env.QUATRO_BIN_DIR ?? 'build/test/bin');

export class Program {
  folder = mkdtempSync(join(tmpdir(), 'quatro-gui-'));
  port = 0;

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
    await program.run(...args);
    return program;
  }

  async run(...args) {
    const flags = ['--no-browser', '--port', String(this.port), '--state', 'state'];
    const engine = ['--engine', 'name=Sparring option.Hash=1 sh engine.sh'];
    this.child = spawn(join(BIN, 'quatro-gui'), [...flags, ...engine, ...args], {
      cwd: this.folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.exited = once(this.child, 'exit');
    const [greeting] = await Promise.race([once(this.child.stdout, 'data'), this.exited]);
    this.url = String(greeting).match(/http:\S+/)[0];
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
    return (await response.json()).parts;
  }

  async pgn() {
    return (await fetch(`${this.url}api/export`)).text();
  }

  // `seats` has a letter for each seat: "p" for a person and "e" for an engine.
  newGame(seats, settings = {}) {
    const players = [...seats].map((seat) => ({ engine: seat === 'p' ? null : 0, level: 20 }));
    return this.post('new', { variant: 'quatrochess', players, clock: null, moveTime: 20, ...settings });
  }
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function eventually(what, condition) {
  for (const end = Date.now() + 30_000; !(await condition()); await sleep(25)) {
    if (Date.now() > end) throw new Error(`waited in vain until ${what}`);
  }
}
