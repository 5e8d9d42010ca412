// The rules in force on the board: those of its variant, with its house rules.

import { find, html, onClick, part } from '../dom.js';
import { describeHouseRules, listKinds, officersOf, readHouseRules } from '../house-rules.js';
import { entry } from '../panels/guide.js';
import { state, variant, watch } from '../store.js';
import { KINDS, VARIANT_TITLES, describeSides, kindsOf } from '../words.js';

const FOUR_PLAYER_CHESS = [
  'A player with no move on their own turn has lost for the team if they are in check. If not, the game is drawn.',
  'You may not leave your own king attacked. Capturing an enemy king wins at once.',
  'A pawn may step twice from its start and be taken en passant. On its eleventh line it becomes a queen, rook, bishop or knight.',
  'Castling is as in chess: move the king two squares, or onto its rook.',
  'A third repetition, or fifty rounds without a capture or pawn move, is a draw.',
];

/** @type {() => string} When a player is out, and who gets their pieces. */
function mateRules() {
  const { mate, heir } = readHouseRules(state.draft ?? state.game);
  const when =
    mate === 'on-turn'
      ? 'A player who is checkmated or stalemated is out when their turn comes. Until then, anybody may lift the checkmate.'
      : 'A player who is checkmated or stalemated is out at once.';
  if (variant().teams)
    return `${when} The pieces pass to the partner. A team wins when both enemies are out.`;
  const who =
    heir === 'checker'
      ? 'After a checkmate the pieces go to whoever gives the check, and otherwise to whoever moved last.'
      : 'The pieces go to whoever moved last.';
  return `${when} ${who}`;
}

/** @type {() => string[]} */
function quatrochessRules() {
  const { promotion } = readHouseRules(state.draft ?? state.game);
  const isAny = promotion.length === officersOf(variant()).length;
  return [
    mateRules(),
    'Nothing stands on the hole in the middle or slides through it, but leaps cross it.',
    'You may not leave your own king attacked. An enemy king left attacked may be captured.',
    'A pawn keeps its direction for life. It may step twice from its start and be taken en passant. ' +
      `On the far edge it becomes ${isAny ? 'anything but a king' : listKinds(promotion)}. There is no castling.`,
    'A third repetition, or fifty rounds without a capture or pawn move, is a draw among those left.',
  ];
}

/** @type {(text: string) => HTMLElement} */
const item = (text) => html('li', {}, text);

export function showRules() {
  const shown = variant();
  const order = `Four armies move in turn, clockwise: ${shown.seats.join(', ')}. ${describeSides(shown)}.`;
  const house = describeHouseRules(state.draft ?? state.game);
  part('rules-title').textContent = VARIANT_TITLES[shown.name];
  part('rules-house').textContent = house.length > 0 ? `House rules: ${house.join(' ')}` : '';
  const rules = [order, ...(shown.fen4 ? FOUR_PLAYER_CHESS : quatrochessRules())];
  part('rules-list').replaceChildren(...rules.map(item));
  const pieces = kindsOf(shown).map((kind) => entry({ seat: 0, kind }, KINDS[kind].name));
  part('rules-pieces').replaceChildren(...pieces);
  const dialog = find('rules', HTMLDialogElement);
  dialog.showModal();
  dialog.scrollTop = 0;
}

function showPrimer() {
  const { fen4, teams } = variant();
  const aim = fen4 ? 'The first checkmate wins for the team.' : mateRules();
  const advice = teams
    ? 'Your partner sits opposite you.'
    : 'Even trades help the two who stay out of them.';
  const points = ['It is chess for four. Play goes clockwise.', aim, advice];
  part('primer-points').replaceChildren(...points.map(item));
}

export function startRules() {
  watch(['game', 'draft'], showPrimer);
  watch(['position'], () => {
    const { captures, eliminations } = state.position;
    part('primer').hidden = captures.length + eliminations.length > 0;
  });
  for (const id of ['show-rules', 'primer-rules']) onClick(id, showRules);
}
