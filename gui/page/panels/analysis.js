// The engine's live lines, and the bar of the four shares.

import { act, toggleThreat } from '../actions.js';
import { fillMenu, find, html, onClick, part } from '../dom.js';
import { here, onOtherGame, seatsBySide, state, variant, watch } from '../store.js';
import { colour, listSeats, scoreText, seatName } from '../words.js';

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
    const upToHere = !state.analysis.threat && texts.slice(0, index + 1).join(' ');
    return html('a', { class: `move ${colour(seat)}`, 'data-moves': upToHere }, text);
  });
  // After a pass the score is the next player's, which says nothing of the threat.
  if (state.analysis.threat) return html('li', {}, ...moves);
  const title = `For ${seatName(state.analysis.turn)}, in pawns`;
  return html('li', {}, html('b', { title }, scoreText(line)), ...moves, line.resigns ? 'resign' : '');
}

/** @type {(share: number) => string} */
const percent = (share) => `${Math.round(share / 10)}%`;

/** @type {(shares: number[] | undefined) => void} */
function drawShares(shares) {
  const parts = (shares ? seatsBySide() : []).map((seat) => {
    const share = shares?.[seat] ?? 0;
    const label = { class: colour(seat), title: `${seatName(seat)} ${percent(share)}` };
    const element = html('span', label, share >= 90 && !variant().teams ? percent(share) : '');
    element.style.flexGrow = String(share);
    return element;
  });
  part('shares').replaceChildren(...parts);
  const total = (/** @type {number} */ seat) =>
    html(
      'span',
      {},
      `${listSeats([seat, seat + 2])} `,
      html('b', {}, percent((shares?.[seat] ?? 0) + (shares?.[seat + 2] ?? 0))),
    );
  part('team-shares').replaceChildren(...(shares && variant().teams ? [0, 1].map(total) : []));
}

function showShares() {
  const { on, lines, error } = state.analysis;
  const shares = lines[0]?.shares ?? state.tree[state.position.node].shares;
  // The last figures stay up for the moment until the engine has new ones.
  if (shares || !on || error || state.position.outcome) drawShares(shares);
}

/** @type {() => string} */
function progress() {
  const { on, lines, nps, error, finished } = state.analysis;
  if (!on || error || (state.position.outcome && !lines[0])) return '';
  const depth = lines[0] ? [`depth ${lines[0].depth}`] : [];
  if (finished) return [...depth, 'finished'].join(' · ');
  return (
    [...depth, ...(nps > 0 ? [`${Math.round(nps / 1000)} kn/s`] : [])].join(' · ') || 'thinking…'
  );
}

/** @type {() => string} */
function describeThreat() {
  const { pass } = state.analysis;
  const opening = `If ${seatName(state.position.turn)} passed`;
  if (!pass) return `${opening}…`;
  const [before, after] = [pass.before, pass.after].map(percent);
  const whose = variant().teams ? 'the team’s' : 'its';
  const fall = pass.after < pass.before && before !== after;
  const loss = `${opening}, ${whose} share would ${fall ? `fall from ${before} to ${after}` : 'not fall'}.`;
  return `${loss} ${pass.harm?.why ?? 'There is no immediate threat.'}`;
}

function showAnalysis() {
  const { on, count, lines, error, threat } = state.analysis;
  part('analysis-depth').textContent = progress();
  part('analysis-error').textContent = error;
  part('threat').ariaPressed = String(threat);
  part('threat-note').textContent = threat ? describeThreat() : '';
  part('threat-note').classList.toggle('error', Boolean(state.analysis.pass?.harm));
  const length = on && !error ? (threat ? 1 : count) : 0;
  const rows = Array.from({ length }, (_, index) => drawLine(lines[index]));
  part('lines').replaceChildren(...rows);
}

export function startAnalysis() {
  watch(['setup'], () =>
    fillMenu(engineMenu, [...state.setup.engines.entries()], state.analysis.engine),
  );
  watch(['analysis'], showSettings);
  watch(['analysis', 'position'], showAnalysis);
  onOtherGame(() => drawShares(undefined));
  watch(['analysis', 'position', 'tree'], showShares);
  onClick('threat', toggleThreat);
  part('analysis').addEventListener('change', sendSettings);
  // On the press, since a line may be drawn anew before the release.
  part('lines').addEventListener('pointerdown', ({ target, button }) => {
    if (button !== 0 || !(target instanceof HTMLElement) || !target.dataset.moves) return;
    void act('line', { ...here(), text: target.dataset.moves });
  });
}
