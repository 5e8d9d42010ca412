// House rules, between the program's words ("mate=on-turn promotion=QRBN") and plain ones.

import { variantNamed } from './store.js';
import { KINDS, kindsOf } from './words.js';

/** @import {Variant} from './types.js' */
/** @typedef {{mate: string, heir: string, promotion: string}} HouseRules */

/** @type {Record<string, string>} The default comes first. */
export const MATE_RULES = {
  'at-once': 'at once',
  'on-turn': 'only on the victim’s turn',
};

/** @type {Record<string, string>} */
export const HEIR_RULES = {
  mover: 'whoever moved last',
  checker: 'whoever gives the check',
};

/** @type {(shown: Variant) => string[]} */
export const officersOf = (shown) => kindsOf(shown).filter((kind) => !'KP'.includes(kind));

/** @type {(game: {variant: string, houseRules: string}) => HouseRules} With the defaults. */
export const readHouseRules = ({ variant, houseRules }) => ({
  mate: 'at-once',
  heir: 'mover',
  promotion: officersOf(variantNamed(variant)).join(''),
  ...Object.fromEntries(
    houseRules
      .split(' ')
      .filter(Boolean)
      .map((word) => word.split('=')),
  ),
});

/** @type {(rules: HouseRules) => string} */
export const writeHouseRules = (rules) =>
  Object.entries(rules)
    .map((entry) => entry.join('='))
    .join(' ');

/** @type {(promotion: string) => string} "a queen or rook". */
export function listKinds(promotion) {
  const names = [...promotion].map((kind) => KINDS[kind].name.toLowerCase());
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
  return `${list.startsWith('a') ? 'an' : 'a'} ${list}`;
}

/** @type {(game: {variant: string, houseRules: string}) => string[]} Those that are not the defaults. */
export function describeHouseRules(game) {
  const [rules, usual] = [game, { ...game, houseRules: '' }].map(readHouseRules);
  const hasHeirs = !variantNamed(game.variant).teams;
  return [
    rules.mate !== usual.mate && `Checkmate counts ${MATE_RULES[rules.mate]}.`,
    rules.heir !== usual.heir && hasHeirs && `A checkmated army goes to ${HEIR_RULES[rules.heir]}.`,
    rules.promotion.length < usual.promotion.length &&
      `A pawn becomes ${listKinds(rules.promotion)}.`,
  ].filter((sentence) => sentence !== false);
}
