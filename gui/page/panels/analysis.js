// The engine's live lines, and the bar of the four shares.

import { act } from '../actions.js';
import { fillMenu, find, html, part } from '../dom.js';
import { seatsBySide, state, watch } from '../store.js';
import { colour, scoreText, seatName } from '../words.js';

/** @import {Line} from '../types.js' */

const switchBox = find('analysis-on', HTMLInputElement);
const engineMenu = find('analysis-engine', HTMLSelectElement);
const countMenu = find('analysis-count', HTMLSelectElement);

function sendSettings() {
  const [engine, count] = [engineMenu, countMenu].map((menu) => Number(menu.value));
  void act('analyse', { on: switchBox.checked, engine, count });
}

let shownSettings = '';

// Only when they change, or a line that arrives just after a click would undo the click.
function showSettings() {
  const { on, engine, count } = state.analysis;
  if (shownSettings === [on, engine, count].join()) return;
  shownSettings = [on, engine, count].join();
  switchBox.checked = on;
  engineMenu.value = String(engine);
  countMenu.value = String(count);
}

/** @type {(line: Line | undefined) => HTMLElement} */
function drawLine(line) {
  if (!line) return html('li');
  const texts = line.moves.map(({ text }) => text);
  const moves = line.moves.map(({ seat, text }, index) => {
    const upToHere = texts.slice(0, index + 1).join(' ');
    return html('a', { class: `move ${colour(seat)}`, 'data-moves': upToHere }, text);
  });
  const title = `For ${seatName(state.position.turn)}, in pawns`;
  return html('li', {}, html('b', { title }, scoreText(line)), ...moves);
}

function showShares() {
  const { on, lines } = state.analysis;
  const shares = lines[0]?.shares ?? state.tree[state.position.node].shares;
  // The last figures stay up for the moment until the engine has new ones.
  if (!shares && on && !state.position.outcome) return;
  const parts = seatsBySide().map((seat) => {
    const share = shares?.[seat] ?? 0;
    const percent = `${Math.round(share / 10)}%`;
    const label = { class: colour(seat), title: `${seatName(seat)} ${percent}` };
    const element = html('span', label, share >= 90 ? percent : '');
    element.style.flexGrow = String(share);
    return element;
  });
  part('shares').replaceChildren(...(shares ? parts : []));
}

function showAnalysis() {
  const { on, count, lines, nps, error } = state.analysis;
  const speed = nps > 0 ? ` · ${Math.round(nps / 1000)} kn/s` : '';
  const waiting = on && !error && !state.position.outcome ? 'thinking…' : '';
  part('analysis-depth').textContent = lines[0] ? `depth ${lines[0].depth}${speed}` : waiting;
  part('analysis-error').textContent = error;
  const rows = Array.from({ length: on ? count : 0 }, (_, index) => drawLine(lines[index]));
  part('lines').replaceChildren(...rows);
}

export function startAnalysis() {
  watch(['setup'], () => fillMenu(engineMenu, [...state.setup.engines.entries()], 0));
  watch(['analysis'], showSettings);
  watch(['analysis', 'position'], showAnalysis);
  watch(['analysis', 'position', 'tree'], showShares);
  part('analysis').addEventListener('change', sendSettings);
  // On the press, since a line may be drawn anew before the release.
  part('lines').addEventListener('pointerdown', ({ target, button }) => {
    if (button !== 0 || !(target instanceof HTMLElement) || !target.dataset.moves) return;
    void act('line', { node: state.position.node, text: target.dataset.moves });
  });
}
