// The board as a PNG.

import { find, html } from '../dom.js';

const PIXELS = 1440;

// A picture cannot see the style sheets, so each element takes these along.
const PAINT = [
  'color',
  'fill',
  'fill-opacity',
  'font-family',
  'font-size',
  'font-weight',
  'opacity',
  'stroke',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-opacity',
  'stroke-width',
  'text-anchor',
];

/** @type {() => string} */
function standaloneSvg() {
  const board = find('board', SVGSVGElement);
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const drawn = ':scope > :not(defs), :scope > g *';
  const copies = copy.querySelectorAll(drawn);
  board.querySelectorAll(drawn).forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of PAINT) copies[index].setAttribute(name, style.getPropertyValue(name));
  });
  for (const side of ['width', 'height']) copy.setAttribute(side, String(PIXELS));
  return new XMLSerializer().serializeToString(copy);
}

/** @type {() => Promise<Blob>} */
export async function boardPicture() {
  const image = html('img', { src: `data:image/svg+xml,${encodeURIComponent(standaloneSvg())}` });
  await image.decode();
  const canvas = html('canvas', { width: PIXELS, height: PIXELS });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('cannot draw the board'))));
  });
}
