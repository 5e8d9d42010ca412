import { missingFeatures } from '../engine/support.js';
import { connect } from './connection.js';
import { parseEvents, parsePoints, parsePosition, parseStatus } from './parse.js';
import { searchReader, wordsOf } from './search.js';

/** @import {Connection} from './connection.js' */
/** @import {Elimination, Info, Position, Status} from './parse.js' */
/** @import {Choice, Limits} from './search.js' */

/**
 * The protocol's options, by name. `Aggression` counts among the rivals of `quatrochess`: 0 plays for
 * the score alone, 50 is the default, and 100 is a brawler. `UCI_AnalyseMode` searches at 0.
 * @typedef {{Aggression?: number, UCI_AnalyseMode?: boolean} & Record<string, string | number | boolean>} Options
 */

/** @typedef {{hear: (line: string) => void, reject: (error: Error) => void}} Listener */

const ERROR = 'info string error: ';

/**
 * The engine in a worker, as player and as referee. Calls are carried out in the order made. One
 * that the engine refuses rejects with the engine's words.
 */
export class Engine {
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Listener[]} Each is owed a `readyok`. */
  #questions = [];
  /** @type {Listener[]} Each is owed a `bestmove`. */
  #searches = [];
  /** @type {Error | undefined} */
  #end;

  /** @protected */
  static connect = connect;

  /**
   * @param {Options} [options]
   * @returns {Promise<Engine>}
   */
  static async start(options = {}) {
    const missing = missingFeatures();
    if (missing.length > 0) throw new Error(`the engine needs ${missing.join(' and ')}`);
    const engine = new this();
    engine.#connection = this.connect(
      (line) => engine.#hear(line),
      (error) => engine.#close(error),
    );
    try {
      await engine.ask('uci');
      for (const [name, value] of Object.entries(options)) await engine.setOption(name, value);
    } catch (error) {
      engine.quit();
      throw error;
    }
    return engine;
  }

  /**
   * @param {string} name
   * @param {string | number | boolean} [value]
   */
  async setOption(name, value = '') {
    await this.ask(`setoption name ${name}${value === '' ? '' : ` value ${value}`}`);
  }

  async newGame() {
    await this.ask('ucinewgame');
  }

  /** @param {{fen?: string, moves?: string[]}} game Without `fen`, from the variant's start. */
  async setPosition({ fen, moves = [] }) {
    await this.ask(`position ${fen ? `fen ${fen}` : 'startpos'} moves ${moves.join(' ')}`);
  }

  /** @returns {Promise<Position>} */
  async position() {
    return parsePosition((await this.#askForWords('fen')).join(' '));
  }

  /** @returns {Promise<Status>} */
  async status() {
    return parseStatus((await this.ask('status'))[0]);
  }

  /** @returns {Promise<Elimination[]>} */
  async events() {
    return parseEvents((await this.ask('events'))[0]);
  }

  /** @returns {Promise<number[]>} In seat order, with the closing points once the game is over. */
  async points() {
    return parsePoints((await this.ask('points'))[0]);
  }

  legalMoves() {
    return this.#askForWords('moves');
  }

  /**
   * Writes a line from the position as a record would: `b3c7` becomes `Gb3xc7+`.
   * @param {string[]} moves
   */
  notation(moves) {
    return this.#askForWords(`notation ${moves.join(' ')}`);
  }

  /**
   * @param {Limits} limits
   * @param {(info: Info) => void} [onInfo]
   * @returns {Promise<Choice>}
   */
  async go(limits, onInfo) {
    if (limits.perft) throw new Error('perft gives no move: use ask()');
    /** @type {Promise<Choice>} */
    const choice = new Promise((resolve, reject) => {
      this.#searches.push({ hear: searchReader(resolve, onInfo), reject });
    });
    const accepted = this.#exchange(['go', ...wordsOf(limits)].join(' '));
    return (await Promise.all([choice, accepted]))[0];
  }

  /** Ends every search so far. Each still gives its move. */
  stop() {
    this.#connection?.send('stop');
  }

  ponderHit() {
    this.#connection?.send('ponderhit');
  }

  /** Ends the worker at once. Calls that have not been answered reject. */
  quit() {
    this.#close(new Error('the engine has quit'));
  }

  /**
   * Sends any other command, such as `perft 3` or `eval`.
   * @param {string} command
   * @returns {Promise<string[]>} The lines of its answer.
   */
  async ask(command) {
    const [, name] = command.match(/^\s*(go|quit|isready)\b/) ?? [];
    if (name) throw new Error(`ask() cannot send ${name}`);
    return this.#exchange(command);
  }

  /** @param {string} command */
  async #askForWords(command) {
    return (await this.ask(command))[0].split(' ').slice(1);
  }

  /**
   * @param {string} command
   * @returns {Promise<string[]>}
   */
  #exchange(command) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      /** @type {string[]} */
      const lines = [];
      const hear = (/** @type {string} */ line) => {
        if (line === 'readyok') resolve(lines);
        else if (line.startsWith(ERROR)) reject(new Error(line.slice(ERROR.length)));
        else lines.push(line);
      };
      this.#questions.push({ hear, reject });
      this.#connection?.send(`${command.replace(/[\r\n]/g, ' ')}\nisready`);
    });
  }

  /** @param {string} line */
  #hear(line) {
    const listeners = /^(info depth|info string proof|bestmove) /.test(line) ? this.#searches : this.#questions;
    const isLast = /^(bestmove |readyok$)/.test(line);
    (isLast ? listeners.shift() : listeners[0])?.hear(line);
  }

  /** @param {Error} cause */
  #close(cause) {
    this.#end ??= cause;
    this.#connection?.close();
    for (const { reject } of [...this.#questions.splice(0), ...this.#searches.splice(0)]) reject(cause);
  }
}
