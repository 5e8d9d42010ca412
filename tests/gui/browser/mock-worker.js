// What mock-engine.sh is to quatro-gui, for the site.

const engine = new Worker('engine/worker.js', { type: 'module' });

const ask = (path) => fetch(`../${path}`, { cache: 'no-store' });
const behaviour = async () => (await ask('behaviour')).text();
const note = (line) => ask(`heard/${encodeURIComponent(line)}`);
let shares = '$&';

engine.onmessage = ({ data }) => postMessage(data.replace(/shares( \d+){4}/, shares));

async function waitWhile(state) {
  while ((await behaviour()) === state) await new Promise((resume) => setTimeout(resume, 50));
}

async function pass(line) {
  if (line === 'uci') await note('starting').then(() => waitWhile('dawdle'));
  if (line.startsWith('setoption')) await note(line);
  if (!line.startsWith('go')) return engine.postMessage(line);
  await waitWhile('hold');
  const told = await behaviour();
  shares = told.startsWith('shares') ? told : '$&';
  switch (told) {
    case 'hang':
      return ask('hanging').then(() => new Promise(() => {}));
    case 'die':
      return reportError(new Error('out of order'));
    case 'cheat':
      return postMessage('bestmove a1n14');
    case 'resign':
      return postMessage('bestmove resign');
    default:
      return engine.postMessage(`go nodes 300 ${line.match(/searchmoves.*/) ?? ''}`);
  }
}

let passed = Promise.resolve();
addEventListener('message', ({ data }) => (passed = passed.then(() => pass(data))));
