// Copies or saves the position, the game, or a picture of the board.

import { boardPicture } from '../board/picture.js';
import { button, download, find, html, onClick, part } from '../dom.js';
import { compose } from '../draft.js';
import { messageOf, request } from '../server.js';
import { state, variant } from '../store.js';

/** @type {(work: () => Promise<string>) => Promise<void>} Shows how it went. */
async function report(work) {
  part('save-result').textContent = await work().catch(messageOf);
}

/** @type {(format: string, text: string) => HTMLElement} */
function section(format, text) {
  const field = html('textarea', { readonly: true, rows: 4, 'aria-label': format }, text);
  // Not navigator.clipboard, which a page does not have over plain http.
  const copy = async () => {
    field.focus();
    field.select();
    const isCopied = document.execCommand('copy');
    return isCopied ? `The ${format} is copied.` : `The ${format} is selected, for you to copy.`;
  };
  const save = () => download(new Blob([text]), `quatro.${format.toLowerCase()}`);
  return html(
    'section',
    {},
    html(
      'div',
      { class: 'line' },
      html('h3', {}, format),
      button({ 'aria-label': `Copy ${format}` }, () => report(copy), 'Copy'),
      button({ 'aria-label': `Save ${format}` }, save, 'Save'),
    ),
    field,
  );
}

/** @type {() => Promise<string>} */
async function showTexts() {
  const { fen4 } = variant();
  part('save-texts').replaceChildren();
  const setUp = state.draft?.edited ? await compose(state.draft) : null;
  part('save-texts').append(section(fen4 ? 'FEN4' : 'QFEN', (setUp ?? state.position).fen));
  if (setUp) return setUp.error;
  for (const format of fen4 ? ['PGN', 'PGN4'] : ['PGN']) {
    const text = await (await request('export', { format: format.toLowerCase() })).text();
    part('save-texts').append(section(format, text));
  }
  return '';
}

/** @type {() => Promise<string>} */
async function savePicture() {
  download(await boardPicture(), 'quatro.png');
  return '';
}

export function startSave() {
  onClick('show-save', () => {
    void report(showTexts);
    find('save', HTMLDialogElement).showModal();
  });
  onClick('save-picture', () => report(savePicture));
}
