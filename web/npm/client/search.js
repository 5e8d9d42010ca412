// What `go` is given, and what it answers.

import { parseInfo, parseProof } from './parse.js';

/** @import {Info, Proof} from './parse.js' */

/**
 * The words of `go` and their values: `{movetime: 500}`, `{infinite: true}`, `{searchmoves: ['a5a7']}`.
 * @typedef {Record<string, number | boolean | string[] | undefined>} Limits
 */

/**
 * @typedef {object} Choice
 * @property {string | null} move Null if there is none. Where points decide, it may be `resign`.
 * @property {Info | null} info The last report on the best line.
 * @property {Info[]} lines The last report on each line of `MultiPV`, the best first.
 * @property {{mate?: Proof, knockout?: Proof}} proof The verdict on each of those limits that was given.
 */

/** @type {(limits: Limits) => unknown[]} */
export const wordsOf = (limits) =>
  Object.entries(limits)
    .filter(([, value]) => value !== false && value !== undefined)
    .flatMap(([word, value]) => (value === true ? [word] : [word, value].flat()));

/**
 * @param {(choice: Choice) => void} onChoice
 * @param {(info: Info) => void} [onInfo]
 * @returns {(line: string) => void} It takes each line of one search.
 */
export function searchReader(onChoice, onInfo) {
  /** @type {Pick<Choice, 'lines' | 'proof'>} */
  const { lines, proof } = { lines: [], proof: {} };
  return (line) => {
    const [word, move] = line.split(' ');
    if (word === 'bestmove') {
      onChoice({ move: move === '(none)' ? null : move, info: lines[0] ?? null, lines, proof });
    } else if (line.startsWith('info string')) {
      Object.assign(proof, parseProof(line));
    } else {
      const info = parseInfo(line);
      lines[(info.multipv ?? 1) - 1] = info;
      onInfo?.(info);
    }
  };
}
