// The engine's lines as values. Each function throws a SyntaxError for a text of another kind.

/** @typedef {'w' | 'r' | 'b' | 'g' | 'y'} Seat A seat's letter. In four-player chess, `b` is Blue. */

/**
 * @typedef {object} Info Scores are for the side to move.
 * @property {number} [depth]
 * @property {number} [seldepth]
 * @property {number} [multipv]
 * @property {number} [cp]
 * @property {number} [mate] In rounds. A line has this or `cp`.
 * @property {number} [knockout]
 * @property {number} [nodes]
 * @property {number} [nps]
 * @property {number} [hashfull]
 * @property {number} [time]
 * @property {number[]} [shares] Thousandths, in seat order. Set `UCI_ShowShares` to get them.
 * @property {string[]} pv
 * @property {string} [string] The text of `info string`.
 */

/**
 * @typedef {object} Status
 * @property {'playing' | 'won' | 'drawn'} state
 * @property {Seat} turn
 * @property {Seat[]} alive Those that take turns, zombies too.
 * @property {Seat[]} [zombies] Only where points decide. Their kings move at random.
 * @property {Seat[]} check
 * @property {string | null} reason
 */

/**
 * @typedef {object} Elimination
 * @property {number} ply
 * @property {Seat} seat
 * @property {'mate' | 'stalemate' | 'capture' | 'resign'} cause
 * @property {Seat} by
 * @property {Seat | null} heir
 */

/** @typedef {'found' | 'none' | 'unknown'} Proof `unknown` if another limit came first. */

/**
 * @typedef {object} Piece
 * @property {Seat} seat
 * @property {string} kind Its letter. `D` is the one-point queen.
 * @property {'n' | 'e' | 's' | 'w'} [heading]
 * @property {true} [grey] It only stands in the way.
 */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Seat[]} seats In the order of play.
 * @property {Seat} turn
 * @property {Record<string, Piece>} men By square, such as `b3`.
 * @property {string[]} walls The squares of the hole, or of the corners.
 */

const SIZE = 14;
const COUNTS = /^(depth|seldepth|multipv|cp|mate|knockout|nodes|nps|hashfull|time)$/;
const STATUS = /^status (playing|won|drawn) turn ([wrbgy]) alive (\S+) check (\S+) reason (\S+)(?: zombies (\S+))?/;
const PROOF = /^info string proof (mate|knockout) \d+ (found|none|unknown)$/;
const ELIMINATION = /^(\d+),([wrbgy]),([a-z]+),([wrbgy]),([wrbgy-])$/;
const POINTS = /^points (\d+) (\d+) (\d+) (\d+)$/;
const QFEN = /^(?<board>[^ ]+) (?<turn>[wrbg])( |$)/;
const FEN4 = /^(?<turn>[RBYG])-.*-(?<board>[^-]+)$/;

/** @type {(pattern: RegExp, text: string, what: string) => RegExpMatchArray} */
function read(pattern, text, what) {
  const found = text.trim().match(pattern);
  if (!found) throw new SyntaxError(`${JSON.stringify(text.slice(0, 60))} is not ${what}`);
  return found;
}

/** @type {(letters: string) => Seat[]} */
const seatsOf = (letters) => /** @type {Seat[]} */ (letters === '-' ? [] : [...letters]);

/** @type {(line: string) => Info} Words that it does not know are skipped. */
export function parseInfo(line) {
  const [, rest] = read(/^info\s+(.*)/, line, 'an info line');
  const words = rest.split(/\s+/);
  if (words[0] === 'string') return { pv: [], string: rest.slice('string'.length).trim() };
  /** @type {Info} */
  const info = { pv: words.includes('pv') ? words.splice(words.indexOf('pv')).slice(1) : [] };
  words.forEach((word, at) => {
    if (COUNTS.test(word)) Object.assign(info, { [word]: Number(words[at + 1]) });
    if (word === 'shares') info.shares = words.slice(at + 1, at + 5).map(Number);
  });
  return info;
}

/** @type {(line: string) => {mate?: Proof, knockout?: Proof}} */
export function parseProof(line) {
  const [, goal, verdict] = read(PROOF, line, 'a proof line');
  return { [goal]: verdict };
}

/** @type {(line: string) => Status} */
export function parseStatus(line) {
  const [, state, turn, alive, check, reason, zombies] = read(STATUS, line, 'a status line');
  return /** @type {Status} */ ({
    state,
    turn,
    alive: seatsOf(alive),
    check: seatsOf(check),
    reason: reason === '-' ? null : reason,
    ...(zombies && { zombies: seatsOf(zombies) }),
  });
}

/** @type {(line: string) => Elimination[]} */
export function parseEvents(line) {
  const [, list] = read(/^events\b(.*)/, line, 'an events line');
  return (list.match(/\S+/g) ?? []).map((event) => {
    const [, ply, seat, cause, by, heir] = read(ELIMINATION, event, 'an elimination');
    const fields = { ply: Number(ply), seat, cause, by, heir: heir === '-' ? null : heir };
    return /** @type {Elimination} */ (fields);
  });
}

/** @type {(line: string) => number[]} In seat order. */
export const parsePoints = (line) => read(POINTS, line, 'a points line').slice(1).map(Number);

/** @type {(rank: string) => string[]} One for each square; empty for an empty one. */
function cellsOf(rank) {
  const cells = rank
    .split(',')
    .flatMap((cell) => (/^\d\d?$/.test(cell) ? Array(Number(cell)).fill('') : cell));
  if (cells.length === SIZE) return cells;
  throw new SyntaxError(`the rank ${rank.slice(0, 60)} has ${cells.length} squares, not ${SIZE}`);
}

/** @type {(fen: string) => Position} Reads a QFEN or a FEN4 as the engine writes it. */
export function parsePosition(fen) {
  const isFen4 = /^[RBYG]-/.test(fen);
  const { board, turn } = read(isFen4 ? FEN4 : QFEN, fen, 'a position').groups ?? {};
  const ranks = board.split('/');
  if (ranks.length !== SIZE) throw new SyntaxError(`there are ${ranks.length} ranks, not ${SIZE}`);
  const [mover] = seatsOf(turn.toLowerCase());
  /** @type {Position} */
  const position = { fen, seats: seatsOf(isFen4 ? 'rbyg' : 'wrbg'), turn: mover, men: {}, walls: [] };
  ranks.forEach((rank, row) =>
    cellsOf(rank).forEach((cell, file) => {
      const square = `${'abcdefghijklmn'[file]}${SIZE - row}`;
      if (cell === 'x') {
        position.walls.push(square);
      } else if (cell) {
        const [, grey, seat, kind, heading] = read(/^(d)?([wrbgy])([A-Z])([nesw])?$/, cell, 'a piece');
        const piece = { seat, kind, ...(heading && { heading }), ...(grey && { grey: true }) };
        position.men[square] = /** @type {Piece} */ (piece);
      }
    }),
  );
  return position;
}
