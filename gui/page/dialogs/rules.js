// The rules in force on the board: those of its variant, with its house rules.

import { find, html, onClick, part } from '../dom.js';
import { describeHouseRules, listKinds, officersOf, readHouseRules } from '../house-rules.js';
import { entry } from '../panels/guide.js';
import { state, variant, watch } from '../store.js';
import { KINDS, VARIANT_TITLES, describeSides, kindsOf } from '../words.js';

const CASTLING = 'Castling is as in chess: move the king two squares, or onto its rook.';

const FOUR_PLAYER_CHESS = [
  'A player with no move on their own turn has lost for the team if they are in check. If not, the game is drawn.',
  'You may not leave your own king attacked. Capturing an enemy king wins at once.',
  'A pawn may step twice from its start and be taken en passant. On its eleventh line it becomes a queen, rook, bishop or knight.',
  CASTLING,
  'A third repetition, or fifty rounds without a capture or pawn move, is a draw.',
];

const FREE_FOR_ALL = [
  'A capture scores what the piece is worth, and a checkmate scores 20 for whoever made the move. Checking two kings at once scores 1, and three 5.',
  'A player who is checkmated, is stalemated or loses the king is out, but keeps their points. Being stalemated scores 20.',
  'The pieces of a player who is out turn grey. They block, attack nothing, and score nothing when captured.',
  'A player who resigns or runs out of time leaves a zombie: a king that moves at random, and still scores 20 for whoever checkmates or captures it.',
  'The game ends when one player is left, who gets 20 for each zombie. If you would still be first after that, you can claim the win by resigning.',
  'You may not leave your own king attacked. A pawn may step twice from its start and be taken en passant. On its eighth line it becomes a queen that is worth only 1.',
  CASTLING,
  'A third repetition, fifty rounds without a capture or pawn move, or too little to checkmate with ends the game too. Each player still in gets 10, 13 or 15, as two, three or four are left.',
  'Places go by points alone. In the engine’s shares, first place counts a half, second a third, third a sixth and last nothing.',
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

/** @type {() => HTMLElement[]} What a player who is out leaves on the board. */
const remains = () => [
  entry({ seat: 0, kind: 'K', zombie: true }, 'Zombie king'),
  entry({ seat: 0, kind: 'R', grey: true }, 'Grey piece'),
];

export function showRules() {
  const shown = variant();
  const order = `Four armies move in turn, clockwise: ${shown.seats.join(', ')}. ${describeSides(shown)}.`;
  const house = describeHouseRules(state.draft ?? state.game);
  part('rules-title').textContent = VARIANT_TITLES[shown.name];
  part('rules-house').textContent = house.length > 0 ? `House rules: ${house.join(' ')}` : '';
  const chess = shown.points ? FREE_FOR_ALL : FOUR_PLAYER_CHESS;
  const rules = [order, ...(shown.fen4 ? chess : quatrochessRules())];
  part('rules-list').replaceChildren(...rules.map(item));
  const pieces = kindsOf(shown).map((kind) => entry({ seat: 0, kind }, KINDS[kind].name));
  part('rules-pieces').replaceChildren(...pieces, ...(shown.points ? remains() : []));
  const dialog = find('rules', HTMLDialogElement);
  dialog.showModal();
  dialog.scrollTop = 0;
}

function showPrimer() {
  const { fen4, teams, points } = variant();
  const chessAim = points
    ? 'Captures and checkmates score points, which you keep even when you are out.'
    : 'The first checkmate wins for the team.';
  const aim = fen4 ? chessAim : mateRules();
  const trades = points
    ? 'A trade scores for both traders, but leaves them weaker than the other two.'
    : 'Even trades help the two who stay out of them.';
  const advice = teams ? 'Your partner sits opposite you.' : trades;
  const hints = ['It is chess for four. Play goes clockwise.', aim, advice];
  part('primer-points').replaceChildren(...hints.map(item));
}

export function startRules() {
  watch(['game', 'draft'], showPrimer);
  watch(['position'], () => {
    const { captures, eliminations } = state.position;
    part('primer').hidden = captures.length + eliminations.length > 0;
  });
  for (const id of ['show-rules', 'primer-rules']) onClick(id, showRules);
}
