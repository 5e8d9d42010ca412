// The page's names and sentences for what the program reports.

import { variant } from './store.js';

/** @import {Capture, Elimination, Piece, Outcome, Score, TreeNode, Variant} from './types.js' */

/** @type {Record<string, {name: string, moves: string}>} */
export const KINDS = {
  K: { name: 'King', moves: 'One step in any direction. It may not be left attacked.' },
  Q: { name: 'Queen', moves: 'Any distance, straight or diagonally.' },
  D: { name: 'One-point queen', moves: 'A promoted pawn, which moves as a queen.' },
  R: { name: 'Rook', moves: 'Any distance in a straight line.' },
  B: { name: 'Bishop', moves: 'Any distance diagonally.' },
  N: { name: 'Knight', moves: 'Leaps two squares one way and one the other.' },
  C: { name: 'Chancellor', moves: 'Moves as a rook or as a knight.' },
  A: { name: 'Archbishop', moves: 'Moves as a bishop or as a knight.' },
  M: { name: 'Mann', moves: 'One step in any direction, like a king, but may be lost.' },
  W: { name: 'Wazir', moves: 'One step in a straight line.' },
  F: { name: 'Fers', moves: 'One step diagonally.' },
  L: { name: 'Camel', moves: 'Leaps three squares one way and one the other.' },
  G: { name: 'Giraffe', moves: 'Leaps four squares one way and one the other.' },
  P: {
    name: 'Pawn',
    moves: 'Steps the way its arrow points, and captures diagonally ahead (the rings).',
  },
};

/** @type {Record<string, string>} */
export const VARIANT_TITLES = {
  quatrochess: 'Quatrochess, all versus all',
  'quatrochess-teams': 'Quatrochess, teams',
  '4pc-teams': 'Four-player chess, teams',
  '4pc-ffa': 'Four-player free-for-all',
};

export const PLACES = ['first', 'second', 'third', 'fourth'];

/** @type {Record<number, {glyph: string, name: string}>} By numeric annotation glyph. */
export const MARKS = {
  1: { glyph: '!', name: 'good' },
  2: { glyph: '?', name: 'mistake' },
  3: { glyph: '!!', name: 'brilliant' },
  4: { glyph: '??', name: 'blunder' },
  5: { glyph: '!?', name: 'interesting' },
  6: { glyph: '?!', name: 'inaccuracy' },
};

/** @type {Record<string, string>} */
const DRAW_REASONS = {
  agreed: 'The draw was agreed.',
  'bare-kings': 'Only kings are left.',
  'insufficient-material': 'Too little is left to checkmate with.',
  'no-progress': 'Fifty rounds without a capture or a pawn move.',
  repetition: 'The same position stood three times.',
  stalemate: 'Stalemate.',
  stopped: 'The game was ended here.',
};

/** @type {(nags: number[] | undefined) => {glyph: string, name: string} | undefined} */
export const markOf = (nags = []) => nags.map((nag) => MARKS[nag]).find(Boolean);

/** @type {(node: TreeNode) => string} "Blunder. Red’s pawn takes the queen.", if a review marked it. */
export function describeFault({ better, nags, why = '' }) {
  const name = markOf(nags)?.name ?? 'mistake';
  return better ? `${name[0].toUpperCase()}${name.slice(1)}. ${why}`.trim() : '';
}

/** @type {(seat: number) => string} */
export const seatName = (seat) => variant().seats[seat];

/** @type {(piece: Piece) => string} "White camel". */
export const pieceName = ({ seat, kind, grey, zombie }) =>
  `${grey ? 'Grey' : seatName(seat)} ${zombie ? 'zombie ' : ''}${KINDS[kind].name.toLowerCase()}`;

/** @type {(points: number) => string} */
export const pointsText = (points) => `${points} ${points === 1 ? 'point' : 'points'}`;

/** @type {(piece: Piece) => string} How it moves, and what its capture scores. */
export function describePiece({ kind, grey, zombie }) {
  if (grey) return 'It never moves or attacks, but it blocks. Anybody may capture it, for no points.';
  const moves = zombie ? 'It makes a random move on its turn, and scores nothing.' : KINDS[kind].moves;
  const worth = variant().worth[kind];
  return worth ? `${moves} Worth ${pointsText(worth)}.` : moves;
}

/** @type {(seat: number, names?: string[]) => string} The class that gives a seat's colours. */
export const colour = (seat, names = variant().seats) => names[seat].toLowerCase();

/** @type {(seats: number[]) => string} */
export const listSeats = (seats) => new Intl.ListFormat('en-GB').format(seats.map(seatName));

/** @type {(shown: Variant) => string[]} The kinds that it is played with. */
export const kindsOf = ({ start, worth }) =>
  Object.keys(KINDS).filter(
    (kind) => kind in worth || Object.values(start).some((piece) => piece.kind === kind),
  );

/** @type {(shown: Variant) => string} */
export function describeSides({ teams, points, seats }) {
  if (teams) return `${seats[0]} and ${seats[2]} against ${seats[1]} and ${seats[3]}`;
  return points ? 'The most points win' : 'The last king standing wins';
}

/** @type {(capture: Capture) => string} */
export const describeCapture = ({ by, man: piece, square, points }) =>
  `${seatName(by)} took the ${pieceName(piece).toLowerCase()} on ${square}${points ? ` (+${points})` : ''}.`;

/** @type {(elimination: Elimination) => string} */
export function causeOf({ cause, by, checker }) {
  if (cause === 'resign') return 'resigned';
  if (cause === 'claim') return 'claimed the win';
  if (cause === 'time') return 'ran out of time';
  if (cause === 'capture') return `lost the king to ${seatName(by)}`;
  return `was ${cause === 'mate' ? 'checkmated' : 'stalemated'} by ${seatName(checker ?? by)}`;
}

/** @type {(elimination: Elimination) => string} */
export function describeElimination(elimination) {
  const { seat, heir, cause, zombie } = elimination;
  const fate = `${seatName(seat)}${zombie ? '’s zombie' : ''} ${causeOf(elimination)}.`;
  if (zombie || cause === 'claim') return fate;
  if (variant().points) {
    const walks = cause === 'resign' || cause === 'time';
    return `${fate} The army turns grey${walks ? ', and the king is a zombie' : ''}.`;
  }
  if (heir !== null) return `${fate} ${seatName(heir)} inherits the army.`;
  return variant().fen4 ? fate : `${fate} The army leaves the board.`;
}

/** @type {(outcome: Outcome) => string} "Blue 45, Red 30, Green 30, Yellow 2." */
function listPoints({ places, points }) {
  const order = [...places.keys()].sort((one, other) => places[one] - places[other]);
  return `${order.map((seat) => `${seatName(seat)}\u00a0${points[seat]}`).join(', ')}.`;
}

/** @type {(outcome: Outcome) => {title: string, detail: string}} */
export function describeOutcome(outcome) {
  const { won, seats, reason } = outcome;
  if (variant().points) {
    const firsts = seats.length === outcome.places.length ? 'All four' : listSeats(seats);
    const title = won ? `${firsts} wins on points` : `${firsts} share first place`;
    return { title, detail: `${DRAW_REASONS[reason] ?? ''} ${listPoints(outcome)}`.trim() };
  }
  if (won) {
    const title = `${listSeats(seats)} ${seats.length > 1 ? 'win' : 'wins'}`;
    return { title, detail: reason === 'stopped' ? DRAW_REASONS.stopped : '' };
  }
  const sharers = variant().teams ? '' : ` ${listSeats(seats)} share the point.`;
  return { title: 'Draw', detail: DRAW_REASONS[reason] + sharers };
}

/** @type {(score: Score) => string} */
export function scoreText({ cp = 0, mate }) {
  if (mate !== undefined) return `#${mate}`;
  return `${cp < 0 ? '−' : '+'}${(Math.abs(cp) / 100).toFixed(2)}`;
}

/** @type {(milliseconds: number) => string} With tenths in the last ten seconds. */
export function clockText(milliseconds) {
  const seconds = Math.max(0, milliseconds) / 1000;
  const whole = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  return seconds < 10 ? `${whole}.${Math.floor(seconds * 10) % 10}` : whole;
}
