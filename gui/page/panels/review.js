// Starts and cancels a review, and counts each seat's mistakes.

import { act, goTo } from '../actions.js';
import { button, find, html, onClick, part } from '../dom.js';
import { SEATS, mainLine, state, watch } from '../store.js';
import { MARKS, colour, markOf, seatName } from '../words.js';

const FAULTS = [MARKS[6], MARKS[2], MARKS[4]];

/** @type {(nodes: number[]) => void} Goes to the first after the position shown, or round again. */
function goToNext(nodes) {
  const line = mainLine();
  const here = line.indexOf(state.position.node);
  void goTo(nodes.find((node) => line.indexOf(node) > here) ?? nodes[0]);
}

/** @type {(seat: number, line: number[]) => HTMLElement} */
function tallyRow(seat, line) {
  const moves = line.filter((node) => state.tree[node].seat === seat);
  const cells = FAULTS.map((fault) => {
    const nodes = moves.filter((node) => markOf(state.tree[node].nags) === fault);
    const look = {
      class: `quiet ${fault.name}`,
      title: `Go to ${seatName(seat)}’s next ${fault.name}`,
      disabled: nodes.length === 0,
    };
    const count = button(look, () => goToNext(nodes), String(nodes.length));
    return html('td', {}, count);
  });
  return html('tr', {}, html('th', { class: `dot ${colour(seat)}` }, seatName(seat)), ...cells);
}

function showTally() {
  const line = mainLine();
  part('tally').hidden = !line.some((node) => state.tree[node].shares);
  part('tally-rows').replaceChildren(...SEATS.map((seat) => tallyRow(seat, line.slice(1))));
  find('review-start', HTMLButtonElement).disabled = line.length === 1;
}

function showProgress() {
  const { running, done, total, error } = state.review;
  part('review-idle').hidden = running;
  part('review-running').hidden = !running;
  Object.assign(find('review-progress', HTMLProgressElement), { max: total || 1, value: done });
  part('review-count').textContent = `${done} of ${total}`;
  part('review-error').textContent = error;
}

/** @type {() => Promise<void>} */
const startReviewing = () =>
  act('review', { moveTime: Number(find('review-time', HTMLSelectElement).value) });

export function startReview() {
  watch(['tree'], showTally);
  watch(['review'], showProgress);
  onClick('review-start', startReviewing);
  onClick('review-cancel', () => act('cancel-review'));
  onClick('review-now', () => act('mode', { mode: 'analyse' }).then(startReviewing));
}
