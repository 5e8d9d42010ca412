// Opens a game or a position: pasted, chosen as a file, or dropped on the page.

import { button, fillMenu, find, html, onClick, part } from '../dom.js';
import { describeHouseRules } from '../house-rules.js';
import { command, messageOf, post, request } from '../server.js';
import { change, state, variant, watch, whenOther } from '../store.js';
import { VARIANT_TITLES } from '../words.js';

/** @import {Library} from '../types.js' */

const MOST_EARLIER_GAMES = 500;

const dialog = find('open', HTMLDialogElement);
const field = find('open-text', HTMLTextAreaElement);
const variantMenu = find('open-variant', HTMLSelectElement);
const withRules = find('open-with-rules', HTMLInputElement);
const chooser = find('open-file', HTMLInputElement);

/** @type {() => string} */
const sizeLimit = () => `${state.setup.maxUploadBytes / 2 ** 20} MiB`;

/** @type {(refusal?: string) => void} */
function show(refusal = '') {
  part('open-error').textContent = refusal;
  part('open-limits').textContent =
    `Up to ${sizeLimit()}, with variations nested up to ${state.setup.maxNesting} deep.`;
  if (dialog.open) return;
  part('open-games').replaceChildren();
  dialog.showModal();
}

/** @type {(refusal: string) => void} What was typed stays, with the refusal beside it. */
function conclude(refusal) {
  if (refusal) return show(refusal);
  field.value = '';
  change({ draft: null });
  dialog.close();
}

/** @type {(content: Blob, name?: string) => Promise<void>} */
async function open(content, name = '') {
  if (content.size > state.setup.maxUploadBytes) {
    return conclude(`${name || 'the text'} is larger than the limit of ${sizeLimit()}`);
  }
  const houseRules = withRules.checked ? (state.draft ?? state.game).houseRules : '';
  conclude(await post('open', { name, variant: variantMenu.value, houseRules }, content));
}

/** @type {(game: {title: string}, index: number) => HTMLElement} */
const earlierGame = ({ title }, index) =>
  html(
    'li',
    {},
    button({ class: 'quiet' }, () => command('earlier', { index }).then(conclude), title),
  );

async function listEarlierGames() {
  try {
    /** @type {Library} */
    const { games } = await (await request('earlier-games', {})).json();
    part('open-games').replaceChildren(
      ...games.map(earlierGame).slice(-MOST_EARLIER_GAMES).reverse(),
    );
    show(games.length > 0 ? '' : 'There are no earlier games yet.');
  } catch (error) {
    show(messageOf(error));
  }
}

const showVariants = () => fillMenu(variantMenu, Object.entries(VARIANT_TITLES), variant().name);

function showHouseRules() {
  const rules = describeHouseRules(state.draft ?? state.game);
  part('open-rules').hidden = rules.length === 0;
  part('open-rules-words').textContent = rules.join(' ');
}

/** @param {ClipboardEvent} event */
function pasteAnywhere({ target, clipboardData, defaultPrevented }) {
  if (defaultPrevented) return;
  const text = clipboardData?.getData('text');
  if (!text || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
  field.value = text;
  void open(new Blob([text]));
}

export function startOpen() {
  onClick('show-open', () => show());
  onClick('open-pasted', () => open(new Blob([field.value])));
  onClick('open-choose', () => chooser.click());
  onClick('open-earlier', listEarlierGames);
  onClick('open-last', () => command('choose', { index: state.library.last }).then(conclude));
  watch(['library'], () => {
    part('open-last').hidden = state.library.games.length < 2 || state.library.chosen !== null;
    part('open-last').textContent = `Back to ${state.library.name}`;
  });
  watch(['game', 'draft'], showHouseRules);
  whenOther(['game', 'draft'], () => variant().name, showVariants);
  showVariants();
  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    if (file) await open(file, file.name);
    chooser.value = '';
  });
  addEventListener('paste', pasteAnywhere);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file, file.name);
  });
}
