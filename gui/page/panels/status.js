// Whose turn it is, who is out, and how the game ended.

import { icon } from '../board/figures.js';
import { html, part } from '../dom.js';
import { isLive, mode, people, state, variant, watch } from '../store.js';
import { VARIANT_TITLES, describeElimination, describeOutcome, seatName } from '../words.js';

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
  const advice = `Drag a ${name.toLowerCase()} man, or click him and then a square.`;
  return { title, detail: ply < 4 ? advice : '' };
}

/** @type {() => Status} */
function currentStatus() {
  const { outcome, turn } = state.position;
  if (outcome) return describeOutcome(outcome);
  if (isLive()) return liveStatus();
  const detail = mode() === 'play' ? 'This is an earlier position. Press End to return.' : '';
  return { title: `${seatName(turn)} to move`, detail };
}

function showStatus() {
  const { title, detail } = currentStatus();
  const { outcome, turn } = state.position;
  const seats = outcome ? outcome.seats : [turn];
  part('status-men').replaceChildren(...seats.map((seat) => icon({ seat, kind: 'K' })));
  part('status-title').textContent = title;
  part('status-detail').textContent = detail;
  document.title = `${title} · Quatro`;
}

function showSummary() {
  const { clock } = state.game;
  const sides = (/** @type {number} */ seat) => `${seatName(seat)} and ${seatName(seat + 2)}`;
  part('summary-title').textContent = VARIANT_TITLES[variant().name];
  part('summary-detail').textContent = [
    variant().teams ? `${sides(0)} against ${sides(1)}` : 'The last king standing wins',
    ...(clock ? [`${clock.base / 60_000}+${clock.increment / 1000}`] : []),
  ].join(' · ');
  part('primer').hidden = variant().teams || state.position.eliminations.length > 0;
  const events = state.position.eliminations.map((each) =>
    html(
      'li',
      {},
      icon({ seat: each.seat, kind: 'K' }),
      html('span', {}, describeElimination(each), html('small', {}, ` Round ${each.round}`)),
    ),
  );
  part('events').replaceChildren(...events);
}

let announced = '';

// The news stays over the board while it fades, even if the next move comes at once.
function announce() {
  const { eliminations, outcome, ply, node } = state.position;
  const news = eliminations.filter((each) => each.ply === ply).map(describeElimination);
  const key = [state.game.id, node, Boolean(outcome)].join();
  if (key === announced) return;
  announced = key;
  if (!outcome && news.length === 0) {
    if (!isLive() || ply === 0) part('news').replaceChildren();
    return;
  }
  const headline = outcome ? [html('b', {}, describeOutcome(outcome).title)] : [];
  const lines = news.map((text) => html('span', {}, text));
  part('news').replaceChildren(html('p', {}, ...headline, ...lines));
}

export function startStatus() {
  watch(['position', 'game', 'draft'], () => {
    showStatus();
    showSummary();
    announce();
  });
  watch(['position'], () => part('refusal').replaceChildren());
  watch(['game', 'connected'], () => {
    part('notice').textContent = state.connected
      ? state.game.notice
      : 'quatro-gui is not answering. Start it again, and the game will go on from here.';
  });
}
