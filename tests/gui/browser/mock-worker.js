// What mock-engine.sh is to quatro-gui, for the site.

const engine = new Worker('engine/worker.js', { type: 'module' });
engine.onmessage = ({ data }) => postMessage(data);

const behaviour = async () => (await fetch('behaviour', { cache: 'no-store' })).text();

async function pass(line) {
  if (!line.startsWith('go')) return engine.postMessage(line);
  while ((await behaviour()) === 'hold') await new Promise((resume) => setTimeout(resume, 50));
  switch (await behaviour()) {
    case 'hang':
      return fetch('hanging').then(() => new Promise(() => {}));
    case 'die':
      return reportError(new Error('out of order'));
    case 'cheat':
      return postMessage('bestmove a1n14');
    default:
      return engine.postMessage('go nodes 300');
  }
}

let passed = Promise.resolve();
addEventListener('message', ({ data }) => (passed = passed.then(() => pass(data))));
