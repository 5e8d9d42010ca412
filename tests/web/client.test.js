import assert from 'node:assert/strict';
import { test } from 'node:test';
import { client } from './installed.js';

const { Clocks, Engine, parseEvents, parseInfo, parsePoints, parsePosition, parseProof, parseStatus } = client;

const MATE_IN_ONE =
  'rK,6,bK,6/14/14/14/14/9,rB,4/6,x,x,4,wR,1/6,x,x,6/14/2,wR,11/14/9,gPw,4/14/wK,12,gK w - 0 1';
const INFO = 'info depth 9 multipv 1 score mate -2 later 7 knockout 1 shares 1 2 3 994 pv b3c7 e12g12';

async function start(t, options) {
  const engine = await Engine.start({ Hash: 1, ...options });
  t.after(() => engine.quit());
  return engine;
}

test('it referees: positions, moves, status and eliminations', async (t) => {
  const engine = await start(t);
  await engine.setPosition({ fen: MATE_IN_ONE });
  const { men, walls, turn } = await engine.position();
  assert.deepEqual([men.j3, men.c5], [{ seat: 'g', kind: 'P', heading: 'w' }, { seat: 'w', kind: 'R' }]);
  assert.deepEqual([walls, turn], [['g8', 'h8', 'g7', 'h7'], 'w']);
  assert.ok((await engine.legalMoves()).includes('c5n5'));
  assert.deepEqual(await engine.notation(['c5n5', 'resign']), ['Rc5-n5#', 'resign']);
  await engine.setPosition({ fen: MATE_IN_ONE, moves: ['c5n5', 'resign'] });
  assert.deepEqual(await engine.events(), [
    { ply: 1, seat: 'g', cause: 'mate', by: 'w', heir: 'w' },
    { ply: 2, seat: 'r', cause: 'resign', by: 'r', heir: null },
  ]);
  const status = { state: 'playing', turn: 'b', alive: ['w', 'b'], check: [], reason: null };
  assert.deepEqual(await engine.status(), status);

  const fen = '13,bK/14/14/3,rK,10/14/14/6,x,x,6/2,rN,3,x,x,6/14/14/14/1,wG,12/14/wK,12,gK w';
  await engine.setPosition({ fen });
  assert.deepEqual(await engine.notation(['b3c7']), ['Gb3xc7+']);
});

test('it reads a FEN4, with or without en passant rights', async (t) => {
  const engine = await start(t, { UCI_Variant: '4pc-teams' });
  await engine.setPosition({ moves: ['h2h4'] });
  const { fen, seats, turn, men, walls } = await engine.position();
  assert.match(fen, /enPassant/);
  assert.deepEqual([seats.join(''), turn, men.h4, walls.length], ['rbyg', 'b', { seat: 'r', kind: 'P' }, 36]);
  assert.equal(Object.keys(men).length, 64);
  const { move } = await engine.go(new Clocks(seats, { base: 1000 }).limits());
  assert.equal(men[move.match(/^.\d+/)].seat, 'b');
});

test('it plays a free-for-all: points, grey pieces, zombies, and a claim of the win', async (t) => {
  const engine = await start(t, { UCI_Variant: '4pc-ffa' });
  const fen = (await engine.position()).fen.replace('-0,0,0,0-0-', '-90,0,1,0-0-');
  await engine.setPosition({ fen, moves: ['h2h3', 'resign', 'resign', 'm8l8'] });
  const [{ men }, { zombies }] = [await engine.position(), await engine.status()];
  assert.deepEqual([zombies, men.b7, men.a7], [['b', 'y'], { seat: 'b', kind: 'P', grey: true }, { seat: 'b', kind: 'K' }]);
  assert.deepEqual(await engine.points(), [90, 0, 1, 0]);
  assert.equal((await engine.go({ nodes: 200 })).move, 'resign');
  await engine.setPosition({ fen, moves: ['h2h3', 'resign', 'resign', 'm8l8', 'resign'] });
  assert.deepEqual([(await engine.status()).state, await engine.points()], ['won', [90, 0, 1, 60]]);
});

test('a search reports, lets questions pass, and is stopped', async (t) => {
  const engine = await start(t, { UCI_ShowShares: true, MultiPV: 2 });
  const ranks = new Set();
  const limits = { infinite: true, ponder: false, searchmoves: ['a5a6', 'a5a7'] };
  const choice = engine.go(limits, ({ multipv }) => ranks.add(multipv).size === 2 && engine.stop());
  assert.equal((await engine.status()).turn, 'w');
  const { move, info } = await choice;
  assert.match(move, /^a5a[67]$/);
  assert.deepEqual([info.multipv, info.pv[0], info.shares.reduce((a, b) => a + b)], [1, move, 1000]);

  const pondered = engine.go({ ponder: true, depth: 2 });
  engine.ponderHit();
  assert.ok((await engine.legalMoves()).includes((await pondered).move));
});

test('a search gives all its lines, and the verdict of the prover', async (t) => {
  const engine = await start(t, { MultiPV: 3 });
  const { move, info, lines, proof } = await engine.go({ nodes: 500 });
  assert.deepEqual([lines.map(({ multipv }) => multipv), lines[0], info.pv[0], proof], [[1, 2, 3], info, move, {}]);
  assert.equal(new Set(lines.map(({ pv }) => pv[0])).size, 3);
  assert.deepEqual((await engine.go({ mate: 1 })).proof, { mate: 'none' });
  await engine.setPosition({ fen: MATE_IN_ONE });
  assert.deepEqual((await engine.go({ knockout: 1 })).proof, { knockout: 'found' });
});

test('it takes an aggression, which analysis mode leaves aside', async (t) => {
  await assert.rejects(Engine.start({ Aggression: 101 }), /Aggression: needs a whole number/);
  const search = async (options) => {
    const engine = await start(t, options);
    await engine.setPosition({ fen: MATE_IN_ONE, moves: ['c5c6'] });
    const { cp, mate, pv } = (await engine.go({ nodes: 500 })).info;
    return { cp, mate, pv };
  };
  assert.deepEqual(await search({ Aggression: 100, UCI_AnalyseMode: true }), await search({ Aggression: 0 }));
});

test('a refusal rejects with its cause, and the engine goes on', async (t) => {
  await assert.rejects(Engine.start({ Hash: 0 }), /Hash: needs a whole number/);
  const engine = await start(t);
  await assert.rejects(engine.setPosition({ moves: ['a5a9\nquit'] }), /'a5a9' is not a legal move/);
  await assert.rejects(engine.go({ depth: 1 }), /there is no position/);
  await assert.rejects(engine.ask('isready'), /cannot send isready/);
  await engine.newGame();
  assert.equal((await engine.go({ depth: 1, searchmoves: ['a5a6'] })).move, 'a5a6');
  assert.equal((await engine.ask('perft 0')).join(), 'Nodes searched: 1');
  const endless = engine.go({ infinite: true });
  engine.quit();
  await assert.rejects(endless, /has quit/);
  await assert.rejects(engine.status(), /has quit/);
});

test('clocks run one at a time, add the increment, and flag', () => {
  let time = 0;
  const clocks = new Clocks([...'wrbg'], { base: 1000, increment: 100, now: () => time });
  clocks.start('w');
  time += 300;
  assert.deepEqual([clocks.remaining('w'), clocks.press(), clocks.remaining('w')], [700, true, 800]);
  clocks.start('r');
  time += 400;
  clocks.pause();
  time += 5000;
  const { wtime, rtime, btime, gtime, ginc } = clocks.limits();
  assert.deepEqual([wtime, rtime, btime, gtime, ginc], [800, 600, 1000, 1000, 100]);
  clocks.start('r');
  time += 601;
  assert.deepEqual([clocks.press(), clocks.remaining('r')], [false, 0]);
  assert.throws(() => clocks.start('y'), /no seat y/);
  assert.throws(() => new Clocks(['w'], {}), /need a base/);
});

test('clocks take a time for each seat', () => {
  const clocks = new Clocks([...'wr'], { base: { w: 500, r: 900 }, increment: { r: 50 }, now: () => 0 });
  clocks.start('r');
  clocks.press();
  assert.deepEqual(clocks.limits(), { wtime: 500, winc: 0, rtime: 950, rinc: 50 });
  assert.throws(() => new Clocks([...'wr'], { base: { w: 500 } }), /for seat r/);
});

test('an info line is read, and unknown words are skipped', () => {
  const fields = { depth: 9, multipv: 1, mate: -2, knockout: 1, shares: [1, 2, 3, 994] };
  assert.deepEqual(parseInfo(INFO), { ...fields, pv: ['b3c7', 'e12g12'] });
  assert.deepEqual(parseInfo('info string depth 3'), { pv: [], string: 'depth 3' });
});

test('damaged lines are read or refused with a SyntaxError', () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (const [parse, line] of [
    [parseInfo, INFO],
    [parseProof, 'info string proof mate 2 found'],
    [parseStatus, 'status won turn r alive wb check - reason elimination'],
    [parseEvents, 'events 57,g,mate,w,w 58,r,resign,r,-'],
    [parsePoints, 'points 41 0 20 3'],
    [parsePosition, MATE_IN_ONE],
  ]) {
    const faults = new Set();
    for (let round = 0; round < 5000; round++) {
      const [at, from] = [below(line.length), below(line.length)];
      try {
        parse(line.slice(0, at) + line.slice(from, from + below(9)) + line.slice(at + below(9)));
      } catch (error) {
        faults.add(error.name);
      }
    }
    assert.deepEqual([...faults], ['SyntaxError'], parse.name);
  }
});
