// Lays the tree of moves out as a list of blocks: rounds of the main line, comments and variations.

import { mainLine, state } from '../store.js';
import { describeFault, markOf, scoreText } from '../words.js';

/** @typedef {{node: number, seat: number, text: string, mark?: string, title?: string}} MoveToken */
/** @typedef {{after: number, seat: number, text: string, moves: string}} RefutationToken With the moves up to it. */
/** @typedef {MoveToken | RefutationToken | {words: string, style: string}} Token */
/** @typedef {{round: number, moves: MoveToken[]} | {aside: Token[]}} Block */

/** @type {(node: number) => MoveToken} */
function moveToken(node) {
  const { seat, text, nags, score } = state.tree[node];
  const mark = markOf(nags);
  const title = score && `${scoreText(score)}, depth ${score.depth}`;
  return { node, seat, text: text + (mark?.glyph ?? ''), mark: mark?.name, title };
}

/** @type {(words: string | undefined, style?: string) => Token[]} */
const wordTokens = (words, style = 'comment') => (words ? [{ words, style }] : []);

/** @type {(id: number) => Token[]} */
function remarks(id) {
  const node = state.tree[id];
  const style = `verdict ${markOf(node.nags)?.name ?? 'mistake'}`;
  const texts = (node.refutation ?? []).map(({ text }) => text);
  const refutation = (node.refutation ?? []).map(({ seat, text }, index) => {
    return { after: id, seat, text, moves: texts.slice(0, index + 1).join(' ') };
  });
  return [
    ...wordTokens(node.comment),
    ...wordTokens(describeFault(node), style),
    ...refutation,
    ...wordTokens(node.better && `${node.better.text} was better.`, `${style} advice`),
    ...wordTokens(node.result, 'round'),
  ];
}

/** @type {(first: number, tokens: Token[]) => Token[]} Appends a line, with those inside it. */
function addVariation(first, tokens) {
  let round = 0;
  tokens.push(...wordTokens(state.tree[first].before));
  for (let choices = [first]; choices.length > 0; choices = state.tree[choices[0]].children) {
    const [next, ...others] = choices;
    const node = state.tree[next];
    if (node.round !== round) tokens.push(...wordTokens(`${node.round}.`, 'round'));
    round = node.round;
    tokens.push(moveToken(next), ...remarks(next));
    for (const other of others) {
      tokens.push(...wordTokens('(', 'round'));
      addVariation(other, tokens).push(...wordTokens(')', 'round'));
    }
  }
  return tokens;
}

/** @type {(id: number, others: number[]) => Token[][]} A review's line follows its verdict. */
function asidesOf(id, others) {
  const node = state.tree[id];
  const better = others.find((other) => state.tree[other].text === node.better?.text);
  const said = [...wordTokens(node.before), ...remarks(id)];
  if (better) addVariation(better, said);
  const rest = others.filter((other) => other !== better).map((other) => addVariation(other, []));
  return said.length > 0 ? [[moveToken(id), ...said], ...rest] : rest;
}

/** @type {() => Block[]} A round's comments and variations follow its row. */
export function moveBlocks() {
  /** @type {Block[]} */
  const blocks = [];
  const addAside = (/** @type {Token[]} */ aside) => aside.length > 0 && blocks.push({ aside });
  addAside(remarks(0));
  let row = { round: 0, moves: /** @type {MoveToken[]} */ ([]) };
  const line = mainLine();
  line.slice(1).forEach((id, index) => {
    const node = state.tree[id];
    if (node.round !== row.round) blocks.push((row = { round: node.round, moves: [] }));
    row.moves.push(moveToken(id));
    asidesOf(id, state.tree[line[index]].children.slice(1)).forEach(addAside);
  });
  return blocks;
}
