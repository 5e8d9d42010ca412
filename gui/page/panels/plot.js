// Each seat's share through the game, as stacked bands, with a dot for each mistake.

import { goTo } from '../actions.js';
import { find, part, svg } from '../dom.js';
import { SEATS, mainLine, seatsBySide, state, variant, watch } from '../store.js';
import { colour, markOf } from '../words.js';

const WIDTH = 280;
const HEIGHT = 160;
/** @type {Record<string, number>} */
const DOT_RADII = { blunder: 3.6, mistake: 2.8 };

const plot = find('plot', SVGSVGElement);
const cursor = svg('line', { class: 'cursor', y2: HEIGHT });
/** @type {number[]} */
let line = [];

/** @type {(ply: number) => number} */
const xOf = (ply) => (ply * WIDTH) / Math.max(1, line.length - 1);

/** @type {(shares: number[], bands: number) => number} The height of the lowest bands together. */
function yOf(shares, bands) {
  const seats = seatsBySide().slice(0, bands);
  return HEIGHT * (1 - seats.reduce((sum, seat) => sum + shares[seat], 0) / 1000);
}

/** @typedef {{x: number, shares: number[], node: import('../types.js').TreeNode}} Point */

/** @type {() => Point[]} */
const reviewedPoints = () =>
  line.flatMap((id, ply) => {
    const node = state.tree[id];
    return node.shares ? [{ x: xOf(ply), shares: node.shares, node }] : [];
  });

/** @type {() => Point[]} A stored score speaks only for its own side, so each side's latest counts. */
function storedPoints() {
  /** @type {number[]} */
  const latest = [];
  return line.flatMap((id, ply) => {
    const node = state.tree[id];
    if (!node.score) return [];
    const said = node.score.shares;
    for (const seat of variant().teams ? [node.seat, node.seat ^ 2] : [node.seat])
      latest[seat] = said[seat];
    const weights = SEATS.map((seat) => (said[seat] > 0 ? (latest[seat] ?? said[seat]) : 0));
    const total = weights.reduce((sum, weight) => sum + weight);
    return [
      {
        x: xOf(ply),
        shares: total > 0 ? weights.map((weight) => (1000 * weight) / total) : said,
        node,
      },
    ];
  });
}

function drawPlot() {
  line = mainLine();
  const reviewed = reviewedPoints();
  const points = reviewed.length > 0 ? reviewed : storedPoints();
  part('plot-source').hidden = reviewed.length > 0 || points.length === 0;
  const edge = (/** @type {number} */ bands) =>
    points.map(({ x, shares }) => `${x.toFixed(1)},${yOf(shares, bands).toFixed(1)}`);
  const bands = seatsBySide().map((seat, band) =>
    svg('polygon', {
      class: colour(seat),
      points: [...edge(band), ...edge(band + 1).reverse()].join(' '),
    }),
  );
  const mistakes = points
    .filter(({ node }) => node.better)
    .map(({ x, shares, node }) => {
      const band = seatsBySide().indexOf(node.seat);
      const cy = (yOf(shares, band) + yOf(shares, band + 1)) / 2;
      const title = svg('title', {}, `${node.round}. ${node.text}: ${node.better?.text} was better`);
      const name = markOf(node.nags)?.name ?? '';
      return svg('circle', { class: name, cx: x, cy, r: DOT_RADII[name] ?? 2 }, title);
    });
  plot.replaceChildren(...bands, cursor, ...mistakes);
  plot.classList.toggle('empty', points.length === 0);
}

function placeCursor() {
  const ply = line.indexOf(state.position.node);
  cursor.setAttribute('visibility', ply < 0 ? 'hidden' : 'visible');
  cursor.setAttribute('transform', `translate(${xOf(ply)})`);
}

export function startPlot() {
  watch(['tree'], drawPlot);
  watch(['tree', 'position'], placeCursor);
  plot.addEventListener('click', ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    void goTo(line[Math.round(((clientX - left) / width) * (line.length - 1))] ?? 0);
  });
}
