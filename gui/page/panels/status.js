// Whose turn it is, what has just happened, and how the game ended.

import { showRefusal } from '../actions.js';
import { icon } from '../board/figures.js';
import { html, part } from '../dom.js';
import { here, isLive, mainLine, mode, people, state, watch, whenOther } from '../store.js';
import { AWAY } from '../transport.js';
import { describeCapture, describeElimination, describeOutcome, seatName } from '../words.js';

/** @typedef {{title: string, detail: string}} Status */

/** @type {() => Status} */
function liveStatus() {
  const { turn, checked, ply, alive } = state.position;
  const name = seatName(turn);
  if (state.game.paused) return { title: 'Paused', detail: `${name} is to move.` };
  if (!people().includes(turn)) {
    const allOut = people().length > 0 && !people().some((seat) => alive.includes(seat));
    return { title: `${name} is thinking…`, detail: allOut ? 'You are out of the game.' : '' };
  }
  const title = people().length === 1 ? 'Your move' : `${name} to move`;
  if (checked.includes(turn)) return { title, detail: 'Your king is in check.' };
  const advice = `Drag a ${name.toLowerCase()} piece, or click it and then a square.`;
  return { title, detail: ply < 4 ? advice : '' };
}

/** @type {() => Status} */
function currentStatus() {
  const { outcome, turn } = state.position;
  if (outcome) return describeOutcome(outcome);
  if (isLive()) return liveStatus();
  const detail = mode() === 'play' ? 'This is an earlier position.' : '';
  return { title: `${seatName(turn)} to move`, detail };
}

/** @type {() => string} In a game, those of the last round; otherwise, of the last move. */
function latestCaptures() {
  const { captures, ply, last } = state.position;
  const since = ply - (isLive() ? last.length : 1);
  return captures
    .filter((capture) => capture.ply > since)
    .map(describeCapture)
    .join(' ');
}

function showStatus() {
  const { title, detail } = currentStatus();
  const { outcome, turn } = state.position;
  const seats = outcome ? outcome.seats : [turn];
  part('status-pieces').replaceChildren(...seats.map((seat) => icon({ seat, kind: 'K' })));
  part('status-title').textContent = title;
  part('status-detail').textContent = `${detail} ${latestCaptures()}`.trim();
  document.title = `${title} · Quatro`;
}

/** @type {{game: number, node: number, over: boolean} | null} What the banner is about. */
let announced = null;

// The news stays over the board while it fades, even if the next move comes at once, but not once
// it is no longer true.
function announce() {
  const { eliminations, outcome, ply } = state.position;
  const now = { ...here(), over: Boolean(outcome) };
  if (JSON.stringify(now) === JSON.stringify(announced)) return;
  const news = eliminations.filter((each) => each.ply === ply).map(describeElimination);
  if (outcome || news.length > 0) {
    announced = now;
    const headline = outcome ? [html('b', {}, describeOutcome(outcome).title)] : [];
    const lines = news.map((text) => html('span', {}, text));
    part('news').replaceChildren(html('p', {}, ...headline, ...lines));
  } else if (
    announced?.game !== now.game ||
    announced.over ||
    !isLive() ||
    !mainLine().includes(announced.node)
  ) {
    announced = null;
    part('news').replaceChildren();
  }
}

export function startStatus() {
  watch(['position', 'game', 'draft'], () => {
    showStatus();
    announce();
  });
  whenOther(
    ['game', 'position'],
    () => JSON.stringify([here(), mode(), state.game.paused]),
    () => showRefusal(''),
  );
  watch(['game', 'connected'], () => {
    part('notice').textContent = state.connected ? state.game.notice : AWAY;
  });
}
