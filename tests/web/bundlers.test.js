// A page that imports the package by name, built by each bundler with its default settings.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ISOLATING, serveFiles } from '../gui/browser/file-server.js';
import { browser } from '../gui/browser/fixture.js';
import { PROJECT } from './installed.js';

const PROGRAM = `import { Engine, hasThreads } from 'quatro';
  Engine.start({ Hash: 1, Threads: 2 })
    .then((engine) => engine.go({ nodes: 500, searchmoves: ['a5a7'] }))
    .then(({ move }) => move + ' ' + hasThreads, String)
    .then((text) => (document.body.textContent = text));`;

const BUNDLERS = {
  vite: { args: ['build', '--base=./'], page: 'index.html', script: 'type="module" src="./src/index.js"' },
  webpack: { args: ['--mode=production'], page: 'dist/index.html', script: 'defer src="main.js"' },
};

for (const [bundler, { args, page: pageFile, script }] of Object.entries(BUNDLERS)) {
  test(`a page that ${bundler} has built gets a move, with and without threads`, async (t) => {
    const cwd = join(PROJECT, `with-${bundler}`);
    for (const folder of ['src', 'dist']) mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, 'src/index.js'), PROGRAM);
    writeFileSync(join(cwd, pageFile), `<!doctype html><script ${script}></script><body></body>`);
    execFileSync(join(PROJECT, 'node_modules/.bin', bundler), args, { cwd, encoding: 'utf8' });

    for (const hasThreads of [false, true]) {
      const server = await serveFiles(join(cwd, 'dist'), hasThreads ? ISOLATING : {});
      const page = await browser.newPage();
      t.after(() => page.close().then(server.close));
      await page.goto(server.url);
      await page.locator('body', { hasText: /\S/ }).waitFor({ timeout: 120_000 });
      assert.equal(await page.textContent('body'), `a5a7 ${hasThreads}`);
      assert.equal([...server.asked].filter((name) => name.endsWith('.wasm')).length, 1);
    }
  });
}
