// One board for all tabs. The tab that leads runs its worker, and answers for the others. The lead
// passes on when that tab closes, and is taken from one that the browser has put to sleep, or
// whose release is older: a board serves the pages of earlier releases, but not those of later ones.

import { causeOf } from './engine/start.js';
import { SITE } from './files.js';
import { MADE } from './release.js';

/** @typedef {{route: string, query: Record<string, string>, body?: string | Blob}} Question */
/** @typedef {{id: string, ok: boolean, text: string}} Reply */
/**
 * @typedef {{made?: number} & ({kind: 'question', id: string, question: Question}
 *   | ({kind: 'reply'} & Reply) | {kind: 'new leader' | 'ping' | 'pong'})} Message
 */

const PING_MS = 1000;
const MOST_MISSED_PINGS = 5;

export class SharedBoard {
  #channel = new BroadcastChannel(SITE);
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<string, {question: Question, resolve: (reply: Reply) => void, reject: () => void}>} */
  #waiting = new Map();
  #hasLock = false;
  #isSeizing = false;
  #missedPings = 0;
  #onFailure;

  /** @param {(cause: string) => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    setInterval(() => this.#watchLeader(), PING_MS);
    // There are no locks without https, and then the latest tab leads.
    if (navigator.locks) this.#requestLock(false);
    else this.#lead();
  }

  /**
   * @param {Question} question
   * @returns {Promise<Reply>} Rejects if the board has gone meanwhile.
   */
  ask(question) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join();
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { question, resolve, reject });
      this.#post(id, question);
    });
  }

  /**
   * @param {string} id
   * @param {Question} question
   */
  #post(id, question) {
    (this.#worker ?? this.#channel).postMessage({ kind: 'question', id, question });
  }

  /** @param {Message} message */
  #hear(message) {
    const isFromLeader = ['reply', 'pong'].includes(message.kind);
    if (isFromLeader && (message.made ?? 0) < MADE) return this.#seize();
    if (message.kind === 'question') this.#worker?.postMessage(message);
    if (message.kind === 'reply') this.#settle(message);
    if (message.kind === 'ping' && this.#worker) this.#tell({ kind: 'pong' });
    if (message.kind === 'pong') this.#missedPings = 0;
    if (message.kind === 'new leader') this.#changeWorker(null);
  }

  /** @param {Message} message */
  #tell(message) {
    this.#channel.postMessage({ ...message, made: MADE });
  }

  /** @param {Reply} reply */
  #settle(reply) {
    this.#waiting.get(reply.id)?.resolve(reply);
    return this.#waiting.delete(reply.id);
  }

  /** @param {boolean} steal Otherwise it waits in line, as each tab that does not lead does once. */
  #requestLock(steal) {
    const hold = () => {
      this.#hasLock = true;
      this.#lead();
      return new Promise(() => {});
    };
    navigator.locks.request(SITE, { steal }, hold).catch((error) => {
      if (error.name !== 'AbortError') return this.#lead();
      this.#hasLock = false;
      this.#changeWorker(null);
      if (!steal) this.#requestLock(false);
    });
  }

  #watchLeader() {
    if (this.#worker || document.hidden) return;
    this.#channel.postMessage({ kind: 'ping' });
    if (++this.#missedPings > MOST_MISSED_PINGS) this.#seize();
  }

  #seize() {
    if (this.#worker || this.#isSeizing) return;
    this.#isSeizing = true;
    if (navigator.locks && !this.#hasLock) this.#requestLock(true);
    else this.#lead();
  }

  #lead() {
    this.#isSeizing = false;
    const worker = new Worker(new URL('board-worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => this.#settle(data) || this.#tell(data);
    worker.onerror = (event) => {
      this.#onFailure(causeOf(event));
      this.#changeWorker(null);
      for (const { reject } of this.#waiting.values()) reject();
      this.#waiting.clear();
    };
    this.#channel.postMessage({ kind: 'new leader' });
    this.#changeWorker(worker);
  }

  /** @param {Worker | null} worker */
  #changeWorker(worker) {
    this.#worker?.terminate();
    this.#worker = worker;
    this.#missedPings = 0;
    for (const [id, { question, reject }] of this.#waiting) {
      if (question.body === undefined) {
        this.#post(id, question);
      } else {
        // A command may have been carried out already, so it is not sent again.
        this.#waiting.delete(id);
        reject();
      }
    }
  }
}
