// What a test may ask of a board's logic, wherever it runs. A subclass says how to reach it.

import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The second engine's number. Driver.behave() directs it.
export const MOCK = 1;

export class Driver {
  folder = mkdtempSync(join(tmpdir(), 'quatro-gui-'));
  // Lets a page catch up, or what a test does on it next would be meant for the game before.
  afterNewGame = async () => {};

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  behave(behaviour) {
    renameSync(this.write('behaviour.new', behaviour), join(this.folder, 'behaviour'));
  }

  // Gives the answer's text, or throws that of a refusal.
  async ask(route, body) {
    const { ok, text } = await this.exchange(route, body);
    if (!ok) throw new Error(text);
    return text;
  }

  async post(route, body = {}) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const { parts } = JSON.parse(await this.ask(route, text));
    if (/^(new|open|earlier)/.test(route)) await this.afterNewGame(parts.game.id);
    return parts;
  }

  // Plays the moves one by one, as a page would.
  async play(moves) {
    let parts = await this.post('step', { to: 'last' });
    for (const text of moves.split(' '))
      parts = await this.post('move', { node: parts.position.node, text });
    return parts;
  }

  pgn() {
    return this.ask('export');
  }

  // `seats` has a letter for each seat: "p" for a person, "e" for the engine, "m" for the mock.
  newGame(seats, settings = {}) {
    const players = [...seats].map((seat) => ({
      engine: { p: null, e: 0, m: MOCK }[seat],
      level: 20,
    }));
    return this.post('new', {
      variant: 'quatrochess',
      players,
      clock: null,
      moveTime: 20,
      ...settings,
    });
  }
}
