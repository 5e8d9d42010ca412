// Puzzles and a seat's own mistakes: what is asked, how a try is judged, and the way to the next.

import { act, showRefusal } from '../actions.js';
import { find, onClick, part } from '../dom.js';
import { recall, remember } from '../memory.js';
import { messageOf, post } from '../server.js';
import { change, state, variant, watch } from '../store.js';
import { VARIANT_TITLES, describeSides, seatName } from '../words.js';

/** @import {Practice} from '../types.js' */

// No file has this name, since a browser gives a file's name without its folders.
const SHIPPED = 'quatro/puzzles';

/** @type {Map<string, string>} By theme. */
const TASKS = new Map([
  ['checkmate', 'Find the move that forces checkmate.'],
  ['fork', 'Find the fork.'],
  ['promotion', 'Find the way to promote.'],
  ['capture', 'Find the capture that wins.'],
]);

/** @type {(practice: Practice) => string} */
function taskOf({ mistake, theme }) {
  if (!mistake) return TASKS.get(theme) ?? 'Find the one move that wins.';
  const article = mistake.verdict === 'inaccuracy' ? 'an' : 'a';
  return `${mistake.text} was ${article} ${mistake.verdict}. Find a better move.`;
}

/** @type {(practice: Practice) => string} */
function lessonOf({ mistake, why }) {
  if (!why) return '';
  return mistake ? `${mistake.text} was played. ${why}` : why;
}

/** @type {(practice: Practice) => {title: string, detail: string}} */
export function describePractice(practice) {
  const { stage, seat, tried, solution, harm } = practice;
  switch (stage) {
    case 'asking':
      return { title: `${seatName(seat)} to move`, detail: taskOf(practice) };
    case 'judging':
      return { title: `Judging ${tried}…`, detail: '' };
    case 'wrong':
      return { title: `Not ${tried}`, detail: harm?.why ?? 'There is a better move.' };
    case 'shown':
      return { title: `The move is ${solution}`, detail: lessonOf(practice) };
    default:
      return tried === solution
        ? { title: `${tried} is right`, detail: lessonOf(practice) }
        : { title: `${tried} is good too`, detail: `The engine chose ${solution}.` };
  }
}

/** @type {(practice: Practice) => string} */
function headingOf({ name, index, count, seat, mistake }) {
  const place = `${index + 1} of ${count}`;
  if (mistake) return `${seatName(seat)}’s mistake ${place}`;
  return name && name !== SHIPPED ? `${name}: puzzle ${place}` : `Puzzle ${place}`;
}

function showPractice() {
  const { practice } = state;
  if (!practice) return;
  const { name, index, count, stage } = practice;
  const isAnswered = stage === 'right' || stage === 'shown';
  const isLast = index + 1 === count;
  part('practice-title').textContent = headingOf(practice);
  part('practice-sides').textContent = variant().teams
    ? describeSides(variant())
    : VARIANT_TITLES[variant().name];
  find('practice-previous', HTMLButtonElement).disabled = index === 0;
  find('practice-again', HTMLButtonElement).disabled = stage === 'asking';
  find('practice-solution', HTMLButtonElement).disabled = stage === 'shown';
  find('practice-next', HTMLButtonElement).disabled = isLast;
  part('practice-again').classList.toggle('primary', stage === 'wrong');
  part('practice-next').classList.toggle('primary', isAnswered && !isLast);
  part('practice-leave').classList.toggle('primary', isAnswered && isLast);
  part('status').dataset.stage = stage;
  if (name === SHIPPED) remember('localStorage', 'puzzle', isAnswered ? (index + 1) % count : index);
}

/** @type {() => Promise<void>} The shipped ones, from where they were left. */
export async function openPuzzles() {
  try {
    const response = await fetch(new URL('../puzzles.pgn', import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    const puzzle = String(recall('localStorage', 'puzzle', 0));
    const refusal = await post('open', { name: SHIPPED, puzzle }, await response.text());
    if (!refusal) change({ draft: null });
    showRefusal(refusal);
  } catch (error) {
    showRefusal(`The puzzles cannot be loaded: ${messageOf(error)}`);
  }
}

export function startPractice() {
  const choose = (/** @type {number} */ offset) =>
    act('exercise', { index: (state.practice?.index ?? 0) + offset });
  onClick('practice-previous', () => choose(-1));
  onClick('practice-again', () => choose(0));
  onClick('practice-next', () => choose(1));
  onClick('practice-solution', () => act('solution'));
  onClick('practice-leave', () => act('leave-practice'));
  watch(['practice'], showPractice);
}
