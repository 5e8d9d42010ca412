// Arrows: the engine's lines, a threat, a hint, a review's better move, a mistake, and those drawn by hand.

import { find, svg } from '../dom.js';
import { mode, state, watch } from '../store.js';
import { colour } from '../words.js';
import { centreOf } from './geometry.js';

/** @import {Harm, Move} from '../types.js' */

/** @type {(move: Move, name: string, width?: number) => SVGElement} */
function arrow({ from, to }, name, width = 18) {
  const [start, end] = [from, to].map(centreOf);
  if (from === to) return svg('circle', { cx: end.x, cy: end.y, r: 45, class: `ring ${name}` });
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const half = width / 2;
  const neck = length - width * 2.4;
  const barb = width * 1.5;
  return svg('path', {
    class: `arrow ${name}`,
    transform: `translate(${start.x} ${start.y}) rotate(${degrees})`,
    d: `M22 ${-half}H${neck}V${-barb}L${length - 4} 0L${neck} ${barb}V${half}H22z`,
  });
}

/** @type {(harm: Harm | undefined) => SVGElement[]} */
const harmArrows = (harm) => (harm?.move ? [arrow(harm.move, 'threat')] : []);

/** @type {() => SVGElement[]} The move that was played in the game, or what punishes a try. */
function practiceArrows() {
  if (!state.practice) return [];
  const { node, stage, mistake, harm } = state.practice;
  if (state.position.parent === node) return harmArrows(harm);
  return stage === 'asking' && mistake && state.position.node === node ? [arrow(mistake, 'played', 12)] : [];
}

/** @type {() => SVGElement[]} The first move of each line, and the round that follows the best. */
function engineArrows() {
  const [best, ...others] = state.analysis.lines.map((line) => line.moves);
  if (!best?.length) return [];
  if (state.analysis.threat) return harmArrows(state.analysis.pass?.harm);
  return [
    ...best.slice(1, 4).map((move) => arrow(move, `reply ${colour(move.seat)}`, 10)),
    ...others.flatMap((moves) => moves.slice(0, 1)).map((move) => arrow(move, 'other', 12)),
    arrow(best[0], 'best'),
  ];
}

/** @type {() => SVGElement[]} */
function allArrows() {
  const { hint, node } = state.position;
  const { better } = state.tree[node];
  return [
    ...engineArrows(),
    ...practiceArrows(),
    ...(hint ? [arrow(hint, 'best')] : []),
    ...(better && 'from' in better && mode() === 'analyse' ? [arrow(better, 'better')] : []),
    ...state.drawings.map((drawing) => arrow(drawing, 'drawn')),
  ];
}

export function startArrows() {
  watch(['analysis', 'position', 'tree', 'game', 'drawings', 'draft', 'bottom', 'practice'], () => {
    find('arrows', SVGGElement).replaceChildren(...(state.draft ? [] : allArrows()));
  });
}
