// Quatro, asking for no more memory than the board's options need: three of it may run on a phone.

import { serveEngine } from './engine/serve.js';

serveEngine(256);
