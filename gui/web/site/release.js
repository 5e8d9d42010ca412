// Which release this page is of.

/** That of its folder, which comes from the contents of all its files. */
export const NAME = new URL('.', import.meta.url).pathname.split('/').at(-2);

/** Tells the later of two releases. write-release.js fills it in. */
export const MADE = 0;
