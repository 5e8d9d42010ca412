// Starts and cancels a review, sums up each seat's play, and offers its mistakes to learn from.

import { act, goTo } from '../actions.js';
import { button, fillMenu, find, html, onClick, part } from '../dom.js';
import { SEATS, mainLine, people, state, watch } from '../store.js';
import { MARKS, colour, markOf, seatName } from '../words.js';

const FAULTS = [MARKS[6], MARKS[2], MARKS[4]];

/** @type {(nodes: number[], way?: number) => void} To the nearest that way, or round again. */
function goToNext(nodes, way = 1) {
  const line = mainLine();
  const here = line.indexOf(state.position.node);
  const ordered = way > 0 ? nodes : nodes.toReversed();
  void goTo(ordered.find((node) => (line.indexOf(node) - here) * way > 0) ?? ordered[0]);
}

/** @type {() => number[]} */
const mistakes = () =>
  mainLine().filter((node) => FAULTS.some((fault) => fault === markOf(state.tree[node].nags)));

/** @type {(way: 1 | -1) => void} Whoever made it. */
export function goToMistake(way) {
  if (mistakes().length > 0) goToNext(mistakes(), way);
}

/** @type {(seat: number, line: number[]) => HTMLElement} */
function tallyRow(seat, line) {
  const { moves, accuracy, faults } = state.summary[seat];
  const marked = line.filter((node) => state.tree[node].seat === seat && state.tree[node].better);
  const cells = FAULTS.map((fault, index) => {
    const nodes = marked.filter((node) => markOf(state.tree[node].nags) === fault);
    const look = {
      class: `quiet ${fault.name}`,
      title: `Go to ${seatName(seat)}’s next ${fault.name}`,
      disabled: nodes.length === 0,
    };
    const count = button(look, () => goToNext(nodes), String(faults[index]));
    return html('td', {}, count);
  });
  const name = html('th', { class: `dot ${colour(seat)}` }, seatName(seat));
  const figure = html('td', { class: 'accuracy' }, moves > 0 ? `${accuracy.toFixed(0)}%` : '–');
  return html('tr', {}, name, figure, ...cells);
}

/** @type {() => boolean} Accuracies from a part of the game would pass for those of all of it. */
const isWhole = () => state.coverage.reviewed === state.coverage.positions;

function showTally() {
  const line = mainLine();
  part('tally').hidden = state.summary.every(({ moves }) => moves === 0) || !isWhole();
  part('tally-rows').replaceChildren(...SEATS.map((seat) => tallyRow(seat, line.slice(1))));
  part('mistake-steps').hidden = mistakes().length === 0;
  find('review-start', HTMLButtonElement).disabled = line.length === 1;
}

const learner = find('learn-seat', HTMLSelectElement);

function showLearning() {
  const seats = SEATS.filter((seat) => state.summary[seat].faults.some((count) => count > 0));
  const chosen = learner.value === '' ? [] : [Number(learner.value)];
  const first = [...chosen, ...people(), ...seats].find((seat) => seats.includes(seat));
  part('learning').hidden = seats.length === 0 || state.review.running;
  fillMenu(
    learner,
    part('learning').hidden ? [] : seats.map((seat) => [seat, seatName(seat)]),
    first ?? '',
  );
}

function showProgress() {
  const { running, done, total, error } = state.review;
  part('review-idle').hidden = running;
  part('review-running').hidden = !running;
  Object.assign(find('review-progress', HTMLProgressElement), { max: total || 1, value: done });
  part('review-count').textContent = `${done} of ${total}`;
  part('review-error').textContent = error;
  const { reviewed, positions } = state.coverage;
  const isPartial = reviewed > 0 && !isWhole() && !running;
  part('review-partial').textContent = isPartial
    ? `The review is incomplete: it has ${reviewed} of ${positions} positions.`
    : '';
}

/** @type {() => Promise<void>} */
const startReviewing = () =>
  act('review', { moveTime: Number(find('review-time', HTMLSelectElement).value) });

export function startReview() {
  watch(['tree', 'summary', 'coverage'], showTally);
  watch(['review', 'coverage'], showProgress);
  watch(['summary', 'review'], showLearning);
  onClick('learn', () => act('learn', { game: state.game.id, seat: Number(learner.value) }));
  onClick('review-start', startReviewing);
  onClick('mistake-back', () => goToMistake(-1));
  onClick('mistake-next', () => goToMistake(1));
  onClick('review-cancel', () => act('cancel-review'));
  onClick('review-now', () => act('mode', { mode: 'analyse' }).then(startReviewing));
}
