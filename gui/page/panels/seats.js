// A card for each seat, at its side of the board, with its points and its clock.

import { icon } from '../board/figures.js';
import { button, html, part } from '../dom.js';
import { serverTime } from '../server.js';
import { SEATS, change, people, state, variant, watch } from '../store.js';
import { causeOf, clockText, colour, pointsText, seatName } from '../words.js';

const CORNERS = ['bottom-left', 'top-left', 'top-right', 'bottom-right'];
const LOW_TIME_MS = 20_000;
const TICK_MS = 100;
const ORDINALS = ['1st', '2nd', '3rd', '4th'];
const clockFaces = SEATS.map(() => html('span', { class: 'clock', role: 'timer' }));

/** @type {(seat: number) => HTMLElement[]} With its place, once the game is over. */
function score(seat) {
  if (!variant().points || state.draft) return [];
  const { outcome, standings } = state.position;
  const points = outcome?.points[seat] ?? standings[seat].points;
  const caption = outcome ? ORDINALS[outcome.places[seat] - 1] : 'pts';
  const look = { class: 'points', title: pointsText(points) };
  return [html('span', look, html('b', {}, String(points)), html('small', {}, caption))];
}

/** @type {(seat: number) => HTMLElement} */
function card(seat) {
  const { position, draft } = state;
  const fate = draft ? undefined : position.eliminations.findLast((each) => each.seat === seat);
  const out = !draft && (Boolean(fate) || !position.alive.includes(seat));
  const moving = draft ? draft.turn === seat : position.turn === seat && !position.outcome;
  const checked = !draft && !position.outcome && position.checked.includes(seat);
  const threat = position.checkmated.includes(seat) ? 'checkmate' : 'check';
  const name = state.game.names[seat];
  const isYou = people().length === 1 && people()[0] === seat;
  const zombie = !draft && !position.outcome && position.standings[seat].state === 'zombie';
  const isFirst = variant().points && position.outcome?.seats.includes(seat);
  const story = fate ? [causeOf(fate)] : zombie ? [] : [isYou ? 'You' : name];
  const detail = [...(zombie ? ['zombie'] : []), ...story].join(' · ');
  return button(
    {
      class: `seat ${colour(seat)} ${out && !zombie && !isFirst ? 'out' : ''} ${moving ? 'moving' : ''}`,
      title: `Turn the board to ${seatName(seat)}`,
    },
    () => change({ bottom: seat }),
    icon({ seat, kind: 'K', zombie }),
    html(
      'span',
      { class: 'who' },
      html('b', {}, seatName(seat), checked ? html('em', {}, threat) : ''),
      html('small', {}, draft ? '' : detail),
    ),
    ...score(seat),
    clockFaces[seat],
  );
}

function showClocks() {
  const clocks = state.draft ? null : state.clocks;
  clockFaces.forEach((face, seat) => {
    face.hidden = !clocks;
    if (!clocks) return;
    const running = clocks.running === seat && !state.absence;
    const left = clocks.remaining[seat] - (running ? serverTime() - clocks.at : 0);
    if (face.textContent !== clockText(left)) face.textContent = clockText(left);
    face.classList.toggle('running', running);
    face.classList.toggle('low', left < LOW_TIME_MS);
  });
}

export function startSeats() {
  watch(['position', 'game', 'draft', 'bottom'], () => {
    CORNERS.forEach((corner, turns) => {
      part(corner).replaceChildren(card((state.bottom + turns) % 4));
    });
  });
  watch(['clocks', 'draft'], showClocks);
  setInterval(showClocks, TICK_MS);
}
