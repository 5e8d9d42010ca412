/** @import {Seat} from './parse.js' */

/** @typedef {number | Partial<Record<Seat, number>>} Times One for all seats, or one for each. */

/** @type {(times: Times, seat: Seat) => number | undefined} */
const timeOf = (times, seat) => (typeof times === 'object' ? times[seat] : times);

/** A clock for each seat, of which one runs at a time. All times are in milliseconds. */
export class Clocks {
  /** @type {Map<Seat, number>} */
  #left = new Map();
  /** @type {Record<string, number>} */
  #increments = {};
  #now;
  /** @type {{seat: Seat, since: number} | null} */
  #running = null;

  /**
   * @param {Seat[]} seats As a position gives them.
   * @param {{base: Times, increment?: Times, now?: () => number}} control
   */
  constructor(seats, { base, increment = 0, now = () => performance.now() }) {
    for (const seat of seats) {
      const [time, gain] = [timeOf(base, seat) ?? 0, timeOf(increment, seat) ?? 0];
      if (!(Number.isFinite(time + gain) && time > 0 && gain >= 0)) {
        throw new RangeError(`clocks need a base above 0, and an increment of 0 or more, for seat ${seat}`);
      }
      this.#left.set(seat, time);
      this.#increments[seat] = gain;
    }
    this.#now = now;
  }

  /**
   * @param {Seat} seat
   * @returns {number} 0 once its flag has fallen.
   */
  remaining(seat) {
    const left = this.#left.get(seat);
    if (left === undefined) throw new RangeError(`there is no seat ${seat}`);
    const spent = this.#running?.seat === seat ? this.#now() - this.#running.since : 0;
    return Math.max(left - spent, 0);
  }

  /** @param {Seat} seat */
  start(seat) {
    this.remaining(seat);
    this.pause();
    this.#running = { seat, since: this.#now() };
  }

  /** Stops the running clock, with no increment. */
  pause() {
    if (this.#running) this.#left.set(this.#running.seat, this.remaining(this.#running.seat));
    this.#running = null;
  }

  /**
   * Ends the mover's turn, and adds its increment.
   * @returns {boolean} False if it has lost on time, which the engine is told as the move `resign`.
   */
  press() {
    if (!this.#running) throw new Error('no clock is running');
    const { seat } = this.#running;
    this.pause();
    const left = this.remaining(seat);
    if (left > 0) this.#left.set(seat, left + this.#increments[seat]);
    return left > 0;
  }

  /** @returns {Record<string, number>} `wtime`, `winc` and the rest, for `Engine.go()`. */
  limits() {
    return Object.fromEntries(
      [...this.#left.keys()].flatMap((seat) => [
        [`${seat}time`, Math.floor(this.remaining(seat))],
        [`${seat}inc`, Math.floor(this.#increments[seat])],
      ]),
    );
  }
}
