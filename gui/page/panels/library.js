// The menu of the games in the file last opened.

import { act } from '../actions.js';
import { fillMenu, find, part } from '../dom.js';
import { state, watch } from '../store.js';

export function startLibrary() {
  const menu = find('library-games', HTMLSelectElement);
  watch(['library'], () => {
    const { name, games, chosen } = state.library;
    const bad = games.filter((game) => game.bad).length;
    part('library').hidden = games.length < 2 || chosen === null;
    part('library-name').textContent = name;
    part('library-count').textContent =
      `${games.length} games` + (bad > 0 ? `, of which ${bad} cannot be read` : '');
    fillMenu(menu, [...games.map(({ title }) => title).entries()], chosen ?? '');
  });
  menu.addEventListener('change', async () => {
    await act('choose', { index: Number(menu.value) });
    menu.value = String(state.library.chosen);
  });
}
