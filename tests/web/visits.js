// A visitor to the site as it is shipped.

import { Board } from '../gui/browser/board.js';
import { browser } from '../gui/browser/fixture.js';
import { Site } from '../gui/browser/site.js';

export async function arrive(t, site) {
  const board = await Board.open(t, browser, site, {});
  site.page = board.page;
  return { site, board, page: board.page };
}

export const visit = async (t, headers) => arrive(t, await Site.startAsShipped(t, headers));

// The script runs before the page's own. It does not wait for the board.
export async function visitWithout(t, takeAway, site = undefined) {
  site ??= await Site.startAsShipped(t);
  const context = await browser.newContext();
  t.after(() => context.close());
  await context.addInitScript(takeAway);
  const page = await context.newPage();
  await page.goto(site.url);
  return { site, board: Object.assign(new Board(), { page }) };
}

export async function playRound(board, move, total) {
  await board.type(move);
  await board.hasMoves(total);
}
