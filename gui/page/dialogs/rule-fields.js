// The house rules in the dialog New game.

import { fillMenu, find, html, part } from '../dom.js';
import {
  HEIR_RULES,
  MATE_RULES,
  describeHouseRules,
  officersOf,
  readHouseRules,
  writeHouseRules,
} from '../house-rules.js';
import { state } from '../store.js';
import { KINDS } from '../words.js';

/** @import {Variant} from '../types.js' */

const mateMenu = find('new-mate', HTMLSelectElement);
const heirMenu = find('new-heir', HTMLSelectElement);

/** @param {string} houseRules */
export function writeRules(houseRules) {
  // The choices are those of a variant that has any, so that they are there if one is chosen.
  const usual = state.setup.variants.find((each) => each.houseRules) ?? state.setup.variants[0];
  const { mate, heir, promotion } = readHouseRules({ variant: usual.name, houseRules });
  fillMenu(mateMenu, Object.entries(MATE_RULES), mate);
  fillMenu(heirMenu, Object.entries(HEIR_RULES), heir);
  const boxes = officersOf(usual).map((kind) =>
    html(
      'label',
      {},
      html('input', { type: 'checkbox', value: kind, checked: promotion.includes(kind) }),
      KINDS[kind].name,
    ),
  );
  part('new-promotion').replaceChildren(...boxes);
}

/** @type {(chosen: Variant) => string} */
export function readRules({ houseRules, teams }) {
  const kinds = [...part('new-promotion').querySelectorAll('input')].filter((box) => box.checked);
  const promotion = kinds.map((box) => box.value).join('');
  return houseRules
    ? writeHouseRules({ mate: mateMenu.value, heir: teams ? 'mover' : heirMenu.value, promotion })
    : '';
}

/** @param {Variant} chosen */
export function refreshRules(chosen) {
  const house = describeHouseRules({ variant: chosen.name, houseRules: readRules(chosen) });
  part('new-house').hidden = !chosen.houseRules;
  part('new-house-count').textContent = house.length > 0 ? `${house.length} changed` : 'none';
  part('new-heir-line').hidden = chosen.teams;
}
