// The engine as a worker. Post it commands, and it posts back each line of its answers.

import { serveEngine } from './serve.js';

serveEngine();
