// What the browser remembers for the page. A browser may refuse, and then nothing is remembered.

/** @typedef {'localStorage' | 'sessionStorage'} Shelf */

const PREFIX = 'quatro-1-';

/**
 * @template T
 * @param {Shelf} shelf
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(shelf, key, otherwise) {
  try {
    return JSON.parse(window[shelf].getItem(PREFIX + key) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {(shelf: Shelf, key: string, value: unknown) => void} */
export function remember(shelf, key, value) {
  try {
    window[shelf].setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(`cannot remember the ${key}`, error);
  }
}
