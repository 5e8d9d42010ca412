// Usage: node write-release.js FILES SITE MADE
//
// Lays the site's files out as a release: all but index.html and the service worker go in a folder
// that is named by their contents, so that no cache and no visitor can mix two releases.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const [source, site, made] = process.argv.slice(2);

const files = new Map(
  readdirSync(source, { recursive: true })
    .filter((name) => statSync(join(source, name)).isFile())
    .sort()
    .map((name) => [name, readFileSync(join(source, name))]),
);
files.set('release.js', String(files.get('release.js')).replace(/MADE = \d+/, `MADE = ${made}`));

const page = readFileSync(new URL('../page/index.html', import.meta.url), 'utf8');
const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
files.delete('index.html');

const hashOf = (content, encoding) => createHash('sha256').update(content).digest(encoding);
const hashes = [...files].map(([name, content]) => [name, `sha256-${hashOf(content, 'base64')}`]);
const name = `release-${hashOf(JSON.stringify([hashes, page, worker]), 'hex').slice(0, 16)}`;

function write(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

for (const [path, content] of files) write(join(name, path), content);
const release = JSON.stringify({ name, made: Number(made), files: Object.fromEntries(hashes) });
write('service-worker.js', worker.replace(/^const RELEASE = .*/m, `const RELEASE = ${release};`));
write('index.html', page.replace(/ (href|src)="/g, `$&${name}/`));
