// The npm package, as scripts/check-web has installed it in a project outside the checkout.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BIN } from '../gui/browser/program.js';

export const PROJECT = process.env.QUATRO_PROJECT;
export const PACKAGE = join(PROJECT, 'node_modules/quatro');
export const client = await import(join(PACKAGE, 'client/node.js'));

export const countOf = (output) => output.match(/^(\d+) nodes \d+ nps$/m)[1];
export const nativeCount = () => countOf(String(execFileSync(join(BIN, 'quatro'), ['bench'])));
