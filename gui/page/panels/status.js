// Whose turn it is, what has just happened, and how the game ended.

import { showRefusal } from '../actions.js';
import { icon } from '../board/figures.js';
import { html, part } from '../dom.js';
import { describeKnockout, isKnockedOut } from '../knocked-out.js';
import { here, isLive, mainLine, mode, people, state, variant, watch, whenOther } from '../store.js';
import {
  PLACES,
  causeOf,
  describeCapture,
  describeElimination,
  describeFault,
  describeOutcome,
  listSeats,
  seatName,
} from '../words.js';
import { describePractice } from './practice.js';

/** @import {Outcome} from '../types.js' */
/** @typedef {{title: string, detail: string}} Status */

/** @type {() => Status} */
function liveStatus() {
  const { turn, checked, ply, alive, canClaim, hintResigns } = state.position;
  const { decliners } = state.analysis;
  const name = seatName(turn);
  if (state.game.paused) return { title: 'Paused', detail: `${name} is to move.` };
  if (isKnockedOut()) return describeKnockout();
  if (!alive.includes(turn)) return { title: `${name}’s zombie moves…`, detail: '' };
  if (!people().includes(turn)) return { title: `${name} is thinking…`, detail: '' };
  const title = people().length === 1 ? 'Your move' : `${name} to move`;
  if (decliners.length > 0) return { title, detail: `${listSeats(decliners)} declined the draw.` };
  if (canClaim) return { title, detail: 'Nobody can catch you if you stop now.' };
  if (hintResigns) return { title, detail: 'The engine would resign.' };
  if (checked.includes(turn)) return { title, detail: 'Your king is in check.' };
  const advice = `Drag a ${name.toLowerCase()} piece, or click it and then a square.`;
  return { title, detail: ply < 4 ? advice : '' };
}

/** @type {(outcome: Outcome) => string} For a game with one person in it; otherwise nothing. */
function ownPlace({ places }) {
  if (mode() !== 'play' || people().length !== 1) return '';
  const place = places[people()[0]];
  const isShared = places.filter((each) => each === place).length > 1;
  if (isShared) return `You share ${PLACES[place - 1]} place`;
  return place === 1 ? 'You win on points' : `You finished ${PLACES[place - 1]}`;
}

/** @type {(outcome: Outcome) => Status} Without points, one who was out before the end has no part in it. */
function finalStatus(outcome) {
  const ending = describeOutcome(outcome);
  if (variant().points) return { ...ending, title: ownPlace(outcome) || ending.title };
  if (!isKnockedOut() || variant().teams) return ending;
  return { ...describeKnockout(), detail: outcome.won ? `${ending.title}.` : ending.detail };
}

/** @type {() => string} The game goes on behind an earlier position, and a flag may fall. */
function sinceThen() {
  const { eliminations, over } = state.game;
  const news = eliminations.filter(({ ply }) => ply > state.position.ply);
  const fates = new Intl.ListFormat('en-GB').format(
    news.map((each) => `${seatName(each.seat)} ${causeOf(each)}`),
  );
  return (fates && ` Since then, ${fates}.`) + (over ? ' The game is over.' : '');
}

/** @type {() => Status} */
function currentStatus() {
  const { outcome, turn } = state.position;
  if (state.practice) return describePractice(state.practice);
  if (outcome) return finalStatus(outcome);
  if (isLive()) return liveStatus();
  const detail =
    mode() === 'play'
      ? `This is an earlier position.${sinceThen()}`
      : describeFault(state.tree[state.position.node]);
  return { title: `${seatName(turn)} to move`, detail };
}

/** @type {() => string[]} */
const waitingCheckmates = () =>
  (state.position.outcome ? [] : state.position.checkmated).map(
    (seat) => `${seatName(seat)} is checkmated, and is out on its turn unless that is lifted.`,
  );

/** @type {() => string[]} In a game, those of the last round; in analysis, of the last move. */
function latestCaptures() {
  const { captures, ply, last, outcome } = state.position;
  if (state.practice || isKnockedOut() || (outcome && variant().points)) return [];
  if (mode() === 'play' && !isLive()) return [];
  if (!isLive() && state.tree[state.position.node].better) return [];
  const since = ply - (isLive() ? last.length : 1);
  return captures.filter((capture) => capture.ply > since).map(describeCapture);
}

function showStatus() {
  const { title, detail } = currentStatus();
  const { outcome, turn } = state.position;
  const hasEndedForPeople =
    outcome && variant().points ? ownPlace(outcome) : isKnockedOut() && !(outcome && variant().teams);
  const seats = hasEndedForPeople || state.practice ? people() : (outcome?.seats ?? [turn]);
  const text = [detail, ...waitingCheckmates(), ...latestCaptures()].join(' ').trim();
  // On a phone, the piece that was tapped has this place until there is news.
  if (text && text !== part('status-detail').textContent) part('pointed').replaceChildren();
  part('status-pieces').replaceChildren(...seats.map((seat) => icon({ seat, kind: 'K' })));
  part('status-title').textContent = title;
  part('status-detail').textContent = text;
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
    const isOwnEnd = eliminations.some(
      (each) => each.ply === ply && !each.zombie && people().includes(each.seat),
    );
    const hasEnded = outcome || (isOwnEnd && isKnockedOut());
    const headline = hasEnded ? [html('b', {}, currentStatus().title)] : [];
    if (outcome && variant().points) news.push(currentStatus().detail);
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
  watch(['position', 'game', 'draft', 'tree', 'practice'], () => {
    showStatus();
    announce();
  });
  whenOther(['analysis'], () => state.analysis.decliners.join(), showStatus);
  whenOther(
    ['game', 'position'],
    () => JSON.stringify([here(), mode(), state.game.paused]),
    () => showRefusal(''),
  );
  watch(['game', 'absence'], () => {
    part('notice').textContent = state.absence || state.game.notice;
  });
}
