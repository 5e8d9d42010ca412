// How soon the page shows a move while an engine thinks, and a step in a game of 1,000 moves.
// Each time runs from the input event until the frame that shows its result has been painted.

import { Board, launchBrowser } from '../../tests/gui/browser/board.js';
import { Program } from '../../tests/gui/browser/program.js';

const LONG_GAME = 1000;
const SAMPLES = 40;

const cleanUps = [];
const context = { after: (cleanUp) => cleanUps.unshift(cleanUp) };

// Runs in the page.
function installStopwatch() {
  let start = 0;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, (event) => (start = event.timeStamp), true);
  }
  // Ends when the element's children or their places have changed.
  window.nextLap = (id) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      const changes = { childList: true, subtree: true, attributeFilter: ['transform'] };
      watcher.observe(document.getElementById(id), changes);
    });
}

// The times until the pieces have moved, and until the status shows the program's answer.
async function lap(page, input) {
  await page.waitForTimeout(300);
  await page.evaluate(() => void (window.laps = ['pieces', 'status-pieces'].map(window.nextLap)));
  await input();
  await page.waitForTimeout(300);
  return page.evaluate(() => Promise.all(window.laps));
}

function report(title, times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (fraction) => sorted[Math.ceil(fraction * sorted.length) - 1].toFixed(0);
  console.log(`${title}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`);
}

// A fixed choice that looks random. It captures just often enough to put off the no-progress draw,
// so that the board stays full.
function pickMove({ legal, men, ply }) {
  const capturing = ply % 40 === 39;
  const wanted = legal.filter(({ to, promotion }) => Boolean(men[to]) === capturing && !promotion);
  const choices = wanted.length > 0 ? wanted : legal;
  return choices[(ply * 7919 + 13) % choices.length];
}

async function playLongGame(program) {
  let { position } = await program.newGame('pppp');
  while (position.ply < LONG_GAME) {
    const { from, to, promotion = '' } = pickMove(position);
    ({ position } = await program.post('move', { node: position.node, text: from + to + promotion }));
  }
}

async function timeMoves(program, board) {
  const times = [];
  while (times.length < SAMPLES) {
    const { position } = await program.post('mode', { mode: 'analyse' });
    const { from, to } = pickMove(position);
    await board.sees('#lines b');
    await board.click(from);
    await board.sees('.target');
    times.push(await lap(board.page, () => board.click(to)));
  }
  return times;
}

async function timeSteps({ page }) {
  const times = [];
  while (times.length < SAMPLES) {
    const [, answered] = await lap(page, () => page.keyboard.press('ArrowLeft'));
    times.push(answered);
  }
  return times;
}

const browser = await launchBrowser();
try {
  const program = await Program.start(context);
  const board = await Board.open(context, browser, program, { reducedMotion: 'no-preference' });
  await board.page.evaluate(installStopwatch);
  const moves = await timeMoves(program, board);
  report('a move appears, while the engine analyses', moves.map(([moved]) => moved));
  report('and its consequences', moves.map(([, answered]) => answered));

  await playLongGame(program);
  await board.hasMoves(LONG_GAME);
  report(`a step near move ${LONG_GAME}`, await timeSteps(board));
  await program.post('mode', { mode: 'analyse' });
  report('the same, while the engine analyses', await timeSteps(board));
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
  await browser.close();
}
