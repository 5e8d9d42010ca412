// The page, as a test uses it.

import { chromium } from 'playwright-core';
import { eventually, findProgram } from './program.js';

export function launchBrowser() {
  const executablePath = findProgram('chromium', 'CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

// Pages without options of their own are used again, which nearly halves the cost of opening one.
const sparePages = [];

async function takePage(browser, options) {
  const usual = { viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' };
  const newPage = async () => (await browser.newContext({ ...usual, ...options })).newPage();
  const page = (!options && sparePages.pop()) || (await newPage());
  page.context().setDefaultTimeout(60_000);
  return page;
}

async function giveBack(page) {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  page.removeAllListeners('pageerror').removeAllListeners('request');
  await page.evaluate(() => [localStorage, sessionStorage].forEach((shelf) => shelf.clear()));
  await page.goto('about:blank');
  sparePages.push(page);
}

export class Board {
  // Fails the test if a script throws, or if the page asks anything of another address.
  static async open(context, browser, program, options = undefined) {
    const page = await takePage(browser, options);
    const faults = [];
    const home = new URL('.', program.url).href;
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(home)) faults.push(`fetched ${url}`);
    });
    context.after(async () => {
      await (options ? page.context().close() : giveBack(page));
      if (faults.length > 0) throw new Error(faults.join('\n'));
    });
    return Board.show(page, program.url);
  }

  static async show(page, url) {
    await page.goto(url);
    await page.waitForSelector('body.ready');
    return Object.assign(new Board(), { page });
  }

  async openAnotherTab() {
    return Board.show(await this.page.context().newPage(), this.page.url());
  }

  async centre(square) {
    const box = await this.page.locator(`[data-square=${square}]`).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async click(...squares) {
    for (const square of squares) await this.page.mouse.click(...(await this.centre(square)));
  }

  async tap(...squares) {
    for (const square of squares) await this.page.touchscreen.tap(...(await this.centre(square)));
  }

  showsGame(id) {
    const shows = async (wanted) =>
      (await import(new URL('store.js', document.scripts[0].src))).state.game.id >= wanted;
    return eventually('the page shows the game', () => this.page.evaluate(shows, id));
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector('body.ready');
  }

  hides(selector) {
    return this.page.locator(selector).waitFor({ state: 'hidden' });
  }

  async drag(from, to, button = 'left') {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...(await this.centre(to)), { steps: 2 });
    await this.page.mouse.up({ button });
  }

  async type(move) {
    await this.page.fill('#typed-move', move);
    await this.page.keyboard.press('Enter');
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  async paste(text) {
    await this.press('Open');
    await this.page.fill('#open-text', text);
    await this.press('Open the text');
  }

  // As the system does on Ctrl+V.
  pasteOn(selector, text) {
    return this.page.locator(selector).evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', pasted);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async confirm(name) {
    for (const each of [name, 'Sure?']) await this.press(each);
  }

  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  // Waits until exactly so many elements match.
  counts(selector, count) {
    const matches = ([css, wanted]) => document.querySelectorAll(css).length === wanted;
    return this.page.waitForFunction(matches, [selector, count]);
  }

  hasPiece(square, colour, kind) {
    return this.counts(`#pieces .${colour}[data-at=${square}][data-kind=${kind}]`, 1);
  }

  hasMoves(count) {
    return this.counts('#moves .row .move', count);
  }

  async download(buttonName) {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.press(buttonName),
    ]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }
}
