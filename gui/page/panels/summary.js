// What game this is: its variant, house rules and tags, who is out, and what each seat has lost.

import { icon } from '../board/figures.js';
import { html, part } from '../dom.js';
import { describeHouseRules } from '../house-rules.js';
import { SEATS, state, variant, watch, whenOther } from '../store.js';
import {
  KINDS,
  VARIANT_TITLES,
  colour,
  describeElimination,
  describeSides,
  pieceName,
  seatName,
} from '../words.js';

function showGame() {
  const { clock, tags, result } = state.game;
  part('summary-title').textContent = VARIANT_TITLES[variant().name];
  part('summary-detail').textContent = [
    describeSides(variant()),
    ...(clock ? [`${clock.base / 60_000}+${clock.increment / 1000}`] : []),
  ].join(' · ');
  part('summary-house').textContent = describeHouseRules(state.game).join(' ');
  const rows = [...tags, { name: 'Result', value: result }];
  part('tags').replaceChildren(
    ...rows.flatMap(({ name, value }) => [html('dt', {}, name), html('dd', {}, value)]),
  );
}

/** @type {(seat: number) => HTMLElement[]} Nothing for a seat that has lost no piece. */
function lossesOf(seat) {
  const pieces = Object.keys(KINDS).flatMap((kind) => {
    const count = state.position.captures.filter(
      ({ man: piece }) => piece.seat === seat && piece.kind === kind && !piece.grey,
    ).length;
    const title = `${pieceName({ seat, kind })} × ${count}`;
    const look = { title, role: 'img', 'aria-label': title };
    return count > 0
      ? [html('span', look, icon({ seat, kind }), count > 1 ? String(count) : '')]
      : [];
  });
  const name = html('span', { class: `dot ${colour(seat)}` }, `${seatName(seat)} lost`);
  return pieces.length > 0 ? [html('li', {}, name, html('div', {}, ...pieces))] : [];
}

function showEvents() {
  const events = state.position.eliminations.map((each) =>
    html(
      'li',
      {},
      icon({ seat: each.seat, kind: 'K' }),
      html('span', {}, describeElimination(each), html('small', {}, ` Round ${each.round}`)),
    ),
  );
  part('events').replaceChildren(...events);
  part('losses').replaceChildren(...SEATS.flatMap(lossesOf));
}

export function startSummary() {
  watch(['game', 'draft'], showGame);
  const events = () =>
    JSON.stringify([variant().name, state.position.captures, state.position.eliminations]);
  whenOther(['position', 'draft'], events, showEvents);
  showEvents();
}
