// The page's one state. Each part of the page watches the keys that it draws.

/** @import {Pieces, State, Variant} from './types.js' */

// The program's parts arrive before anything is drawn.
export const state = /** @type {State} */ (
  /** @type {Partial<State>} */ ({
    absence: '',
    bottom: 0,
    draft: null,
    selected: null,
    premove: null,
    drawings: [],
    pointed: null,
  })
);

/** @type {{keys: (keyof State)[], react: () => void}[]} */
const watchers = [];

/**
 * Calls `react` now, and whenever one of the keys changes.
 * @param {(keyof State)[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
  react();
}

/**
 * Calls `react` whenever another value of `what` follows a change to one of the keys.
 * @param {(keyof State)[]} keys
 * @param {() => string | number} what
 * @param {() => void} react
 */
export function whenOther(keys, what, react) {
  let last = what();
  watch(keys, () => {
    if (last === what()) return;
    last = what();
    react();
  });
}

/** @type {() => {game: number, node: number}} What a command says that it was meant for. */
export const here = () => ({ game: state.game.id, node: state.position.node });

/** @type {(react: () => void) => void} */
export const onOtherGame = (react) => whenOther(['game'], () => state.game.id, react);

/** @type {(react: () => void) => void} */
export const onOtherPosition = (react) =>
  whenOther(['game', 'position'], () => Object.values(here()).join(), react);

/** @param {Partial<State>} changes */
export function change(changes) {
  Object.assign(state, changes);
  for (const { keys, react } of watchers) {
    if (keys.some((key) => key in changes)) react();
  }
}

/** @type {(name: string) => Variant} */
export const variantNamed = (name) =>
  state.setup.variants.find((each) => each.name === name) ?? state.setup.variants[0];

/** @type {() => Variant} The variant on the board: the editor's while that is open. */
export const variant = () => variantNamed((state.draft ?? state.game).variant);

/** @type {() => Pieces} */
export const shownPieces = () => (state.draft ?? state.position).men;

/** @type {() => 'play' | 'analyse' | 'edit' | 'practice'} */
export function mode() {
  if (state.draft) return 'edit';
  return state.practice ? 'practice' : state.game.mode;
}

/** @type {() => number[]} The seats that people play. */
export const people = () => SEATS.filter((seat) => state.game.players[seat].engine === null);

/** @type {() => number[]} The seats, with partners side by side. */
export const seatsBySide = () => (variant().teams ? [0, 2, 1, 3] : SEATS);

/** @type {() => boolean} Whether the board shows a game in progress, at its latest move. */
export const isLive = () =>
  mode() === 'play' && !state.game.over && state.position.node === state.game.live;

/** @type {() => number[]} The nodes of the main line, the root first. */
export function mainLine() {
  const nodes = [0];
  for (let next = state.tree[0].children[0]; next; next = state.tree[next].children[0]) {
    nodes.push(next);
  }
  return nodes;
}

export const SEATS = [0, 1, 2, 3];
