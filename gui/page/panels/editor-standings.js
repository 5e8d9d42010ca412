// Each seat's points and state, in the editor of a variant that has them.

import { FRESH_STANDINGS, editDraft } from '../board/editing.js';
import { fillMenu, html, part } from '../dom.js';
import { SEATS, state, variant, watch } from '../store.js';
import { colour, seatName } from '../words.js';

/** @type {[string, string][]} */
const STATES = [
  ['live', 'In the game'],
  ['zombie', 'A zombie'],
  ['dead', 'Out'],
];

// They are made once, so that a field keeps the focus while it is typed in.
const rows = SEATS.map(() => ({
  name: html('span'),
  menu: fillMenu(html('select'), STATES, 'live'),
  field: html('input', { type: 'number', min: 0 }),
}));

function showStandings() {
  part('editor-standings').hidden = !variant().points;
  if (!state.draft) return;
  (state.draft.standings ?? FRESH_STANDINGS).forEach((standing, seat) => {
    const { name, menu, field } = rows[seat];
    Object.assign(name, { className: `dot ${colour(seat)}`, textContent: seatName(seat) });
    Object.assign(menu, { ariaLabel: `${seatName(seat)} state`, value: standing.state });
    field.ariaLabel = `${seatName(seat)} points`;
    if (document.activeElement !== field) field.valueAsNumber = standing.points;
  });
}

export function startStandings() {
  part('editor-standings').append(...rows.flatMap(Object.values));
  part('editor-standings').addEventListener('input', () =>
    editDraft({
      standings: rows.map(({ menu, field }) => ({ points: Number(field.value), state: menu.value })),
    }),
  );
  watch(['draft'], showStandings);
}
