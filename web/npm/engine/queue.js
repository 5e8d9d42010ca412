/**
 * Items that one reader waits for.
 * @template T
 */
export class Queue {
  /** @type {T[]} */
  #items = [];
  #wake = () => {};

  /** @param {T} item */
  add(item) {
    this.#items.push(item);
    this.#wake();
  }

  /**
   * @param {number} [milliseconds]
   * @returns {Promise<T | undefined>} Nothing if none has come within that time.
   */
  async take(milliseconds) {
    if (this.#items.length === 0) {
      let timer;
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    return this.#items.shift();
  }
}
