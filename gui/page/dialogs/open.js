// Opens a game or a position: pasted, chosen as a file, or dropped on the page.

import { find, onClick, part } from '../dom.js';
import { command, post } from '../server.js';
import { change, state } from '../store.js';

const dialog = find('open', HTMLDialogElement);
const field = find('open-text', HTMLTextAreaElement);
const chooser = find('open-file', HTMLInputElement);

/** @type {() => string} */
const sizeLimit = () => `${state.setup.maxUploadBytes / 2 ** 20} MiB`;

/** @type {(refusal?: string) => void} */
function show(refusal = '') {
  part('open-error').textContent = refusal;
  part('open-limits').textContent =
    `Up to ${sizeLimit()}, with variations nested up to ${state.setup.maxNesting} deep.`;
  if (!dialog.open) dialog.showModal();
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
  conclude(await post('open', { name, variant: state.game.variant }, content));
}

/** @param {ClipboardEvent} event */
function pasteAnywhere({ target, clipboardData }) {
  const text = clipboardData?.getData('text');
  if (!text || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
  field.value = text;
  void open(new Blob([text]));
}

export function startOpen() {
  onClick('show-open', () => show());
  onClick('open-pasted', () => open(new Blob([field.value])));
  onClick('open-choose', () => chooser.click());
  onClick('open-earlier', () => command('earlier').then(conclude));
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
