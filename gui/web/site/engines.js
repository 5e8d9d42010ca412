// The engines that the board offers. Each is a module worker that takes commands as messages, and
// posts each line of its answers.

import { hasThreads } from './engine/support.js';

// One core is left for the page, unless there are only two.
const cores = navigator.hardwareConcurrency;
const threads = hasThreads ? Math.min(cores > 2 ? cores - 1 : cores, 4) : 1;

/** @type {Record<string, {worker: string, options: Record<string, string | number>}>} By name. */
export const ENGINES = {
  Quatro: { worker: 'engine-worker.js', options: { Threads: threads, Hash: 16 } },
};
