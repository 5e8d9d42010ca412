#!/usr/bin/env node
// `npx quatro`: the program quatro, on this process's arguments and streams.

import { runEngine } from './engine/run.js';

process.stdout.on('error', (error) => {
  console.error(`quatro: cannot write to standard output: ${error.message}`);
  process.exit(1);
});

/** @type {AsyncIterator<Uint8Array> | undefined} */
let input;

const status = await runEngine({
  args: process.argv.slice(2),
  read: async () => (await (input ??= process.stdin[Symbol.asyncIterator]()).next()).value,
  print: (line) => process.stdout.write(`${line}\n`),
});
process.stdout.write('', (error) => error || process.exit(status));
