// Runs quatro-gui for a test, on a free port and with a folder of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Driver } from './driver.js';

export const BIN = resolve(process.env.QUATRO_BIN_DIR ?? 'build/test/bin');

export class Program extends Driver {
  port = 0;
  env = {};
  flags = ['--no-browser', '--state', 'state'];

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
    const flags = [...this.flags, ...port];
    const engine = ['--engine', 'name=Sparring option.Hash=1 sh engine.sh'];
    const mock = ['--engine', `name=Mock option.Hash=1 sh mock.sh "${BIN}/quatro"`];
    this.child = spawn(join(BIN, 'quatro-gui'), [...flags, ...engine, ...mock, ...args], {
      cwd: this.folder,
      env: { ...process.env, QUATRO_TOKEN: '', ...this.env },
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

  isHanging() {
    return existsSync(join(this.folder, 'hanging'));
  }

  hasHeard(line) {
    const file = join(this.folder, 'heard');
    return existsSync(file) && readFileSync(file, 'utf8').split('\n').includes(line);
  }

  withToken(path) {
    return `${path}${path.includes('?') ? '&' : '?'}${new URL(this.url).search.slice(1)}`;
  }

  async exchange(route, body) {
    const options = body === undefined ? {} : { method: 'POST', body };
    const response = await fetch(new URL(this.withToken(`api/${route}`), this.url), options);
    return { ok: response.ok, text: await response.text() };
  }
}

// Not fetch(), which would not send these headers or paths as they are.
export async function askAsIs(program, path, headers = {}, body = undefined) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request({ host: '127.0.0.1', port: program.port, path, method, headers }).end(body);
  const [response] = await once(sent, 'response');
  const text = String(Buffer.concat(await response.toArray()));
  return { status: response.statusCode, text, headers: response.headers };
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
