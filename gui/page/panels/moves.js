// The move list. Only blocks that have changed are drawn again, so a long game stays quick.

import { act, goTo } from '../actions.js';
import { html, part } from '../dom.js';
import { SEATS, state, variant, watch } from '../store.js';
import { colour, seatName } from '../words.js';
import { moveBlocks } from './move-blocks.js';

/** @import {Block, Token} from './move-blocks.js' */

// How near the current move may come to the edge of the list, in pixels.
const MARGIN = 30;

const list = part('moves');
/** @type {string[]} What each child of the list shows. */
let drawn = [];

/** @type {(token: Token) => HTMLElement} */
function drawToken(token) {
  if ('words' in token) return html('span', { class: token.style }, token.words);
  if ('after' in token) {
    const data = { 'data-after': token.after, 'data-moves': token.moves };
    return html('a', { class: `move ${colour(token.seat)}`, ...data }, token.text);
  }
  const classes = `move column-${token.seat} ${colour(token.seat)} ${token.mark ?? ''}`;
  return html('a', { class: classes, 'data-node': token.node, title: token.title }, token.text);
}

/** @type {(block: Block) => HTMLElement} */
function drawBlock(block) {
  if ('aside' in block) {
    const aside = html('div', { class: 'aside' });
    for (const token of block.aside) aside.append(drawToken(token), ' ');
    return aside;
  }
  const number = html('span', { class: 'round' }, String(block.round));
  return html('div', { class: 'row' }, number, ...block.moves.map(drawToken));
}

function drawMoves() {
  const blocks = moveBlocks();
  const wanted = blocks.map((block) => variant().name + JSON.stringify(block));
  let kept = 0;
  while (kept < drawn.length && drawn[kept] === wanted[kept]) kept += 1;
  for (let count = drawn.length; count > kept; count -= 1) list.lastChild?.remove();
  for (const block of blocks.slice(kept)) list.append(drawBlock(block));
  drawn = wanted;
  const heads = SEATS.map((seat) => html('span', { class: `dot ${colour(seat)}` }, seatName(seat)));
  part('moves-head').replaceChildren(html('span'), ...heads);
}

function markCurrent() {
  list.querySelector('.current')?.classList.remove('current');
  list.querySelector(`[data-node="${state.position.node}"]`)?.classList.add('current');
}

// Not scrollIntoView(), which on a phone would scroll the board away.
function scrollToCurrent() {
  const current = list.querySelector('.current')?.getBoundingClientRect();
  const view = list.getBoundingClientRect();
  if (!current) list.scrollTop = 0;
  else if (current.top < view.top + MARGIN || current.bottom > view.bottom - MARGIN) {
    list.scrollTop += current.top - (view.top + view.bottom) / 2;
  }
}

export function startMoves() {
  watch(['tree'], drawMoves);
  watch(['tree', 'position'], markCurrent);
  watch(['tree', 'position'], () => requestAnimationFrame(scrollToCurrent));
  new ResizeObserver(scrollToCurrent).observe(list);
  list.addEventListener('click', async ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const { node, after, moves } = target.dataset;
    if (node ?? after) await goTo(Number(node ?? after));
    // A refutation becomes a variation only when it is looked at.
    if (after && state.game.mode === 'analyse') {
      await act('line', { game: state.game.id, node: Number(after), text: moves });
    }
  });
}
