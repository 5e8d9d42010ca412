// Who takes each seat, in the dialog New game.

import { icon } from '../board/figures.js';
import { fillMenu, html, part } from '../dom.js';
import { SEATS, state } from '../store.js';

/** @import {Player, Variant} from '../types.js' */

const PERSON = 'person';
const USUAL_AGGRESSION = 50;
/** @type {Record<number, string>} */
const LEVEL_NAMES = { 0: 'beginner', 5: 'casual', 10: 'club', 15: 'strong', 20: 'full strength' };
/** @type {Record<number, string>} */
const AGGRESSION_NAMES = { 0: 'cautious', 25: 'calm', 50: 'lively', 75: 'bold', 100: 'brawler' };

const rows = SEATS.map(() => ({
  name: html('b'),
  who: html('select'),
  level: html('select'),
  aggression: html('select'),
}));

/** @type {(values: number[], names: Record<number, string>) => [number, string][]} */
const named = (values, names) =>
  values.map((value) => [value, names[value] ? `${value} · ${names[value]}` : String(value)]);

/** @type {(variant: Variant) => Player[]} */
export const readPlayers = (variant) =>
  rows.map(({ who, level, aggression }) => ({
    engine: who.value === PERSON ? null : Number(who.value),
    level: Number(level.value),
    aggression: variant.aggression ? Number(aggression.value) : USUAL_AGGRESSION,
  }));

/** @param {(Omit<Player, 'aggression'> & Partial<Player>)[]} players */
export function writePlayers(players) {
  const { engines } = state.setup;
  players.forEach(({ engine, level, aggression = USUAL_AGGRESSION }, seat) => {
    const chosen = engine === null ? PERSON : Math.min(engine, engines.length - 1);
    const offered = new Set([...Object.keys(AGGRESSION_NAMES).map(Number), aggression]);
    fillMenu(rows[seat].who, [[PERSON, 'Person'], ...engines.entries()], chosen);
    fillMenu(rows[seat].level, named([...Array(21).keys()], LEVEL_NAMES), level);
    fillMenu(rows[seat].aggression, named([...offered], AGGRESSION_NAMES), aggression);
  });
}

/** @param {Variant} variant */
export function refreshPlayers({ seats, aggression: hasStyles }) {
  part('new-players').classList.toggle('styleless', !hasStyles);
  rows.forEach(({ name, who, level, aggression }, seat) => {
    name.replaceChildren(icon({ seat, kind: 'K' }, seats), html('span', {}, seats[seat]));
    who.ariaLabel = `${seats[seat]} player`;
    level.ariaLabel = `${seats[seat]} level`;
    aggression.ariaLabel = `${seats[seat]} aggression`;
    level.disabled = aggression.disabled = who.value === PERSON;
  });
}

export function startPlayers() {
  part('new-players').append(...rows.flatMap(Object.values));
}
