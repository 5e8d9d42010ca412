// Usage: node bench/web/speed.js FIRST OTHER...
//
// Each argument is a shell command that starts an engine. They take turns at `bench`, each in one
// process, so that compiling the WebAssembly is over before the timing starts. For each it prints
// the median and the quartiles of its speed over the first's, by CPU time. Needs Linux.

import { spawn } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';

const WARM_UP_TURNS = 6;
const TURNS = 15;

function start(command) {
  const child = spawn('sh', ['-c', `exec ${command}`], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { command, child, lines, speeds: [] };
}

function cpuSeconds({ pid }) {
  const nanosecondsOf = (task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanosecondsOf(task) / 1e9, 0);
}

async function nodesPerSecond({ command, child, lines }) {
  const before = cpuSeconds(child);
  child.stdin.write('bench\n');
  for (let line; !(line = await lines.next()).done; ) {
    if (line.value.endsWith(' nps')) return parseInt(line.value) / (cpuSeconds(child) - before);
  }
  throw new Error(`${command} gave no bench`);
}

const quartiles = (values) =>
  [1, 2, 3].map((n) => values.toSorted((a, b) => a - b)[Math.round(((TURNS - 1) * n) / 4)]);

const engines = process.argv.slice(2).map(start);
for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
  for (const engine of engines) {
    const speed = await nodesPerSecond(engine);
    if (turn >= 0) engine.speeds.push(speed);
  }
}
for (const { command, child, speeds } of engines) {
  const ratios = speeds.map((speed, turn) => speed / engines[0].speeds[turn]);
  const [low, median, high] = quartiles(ratios).map((ratio) => ratio.toFixed(2));
  console.log(`${median} (${low} to ${high})  ${Math.round(quartiles(speeds)[1])} nps  ${command}`);
  child.stdin.end();
}
