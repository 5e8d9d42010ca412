// Starts a program that Emscripten has built, and puts its failures in a person's words.

const NOT_FETCHED = 'a part of it could not be downloaded, so check the connection';

/**
 * @param {URL} script
 * @param {object} settings Emscripten's.
 */
export async function startProgram(script, settings) {
  try {
    await (await import(/* webpackIgnore: true */ /* @vite-ignore */ script.href)).default(settings);
  } catch (cause) {
    const lacksMemory = /memory/i.test(String(cause));
    throw new Error(lacksMemory ? 'there is not enough memory for it' : NOT_FETCHED, { cause });
  }
}

/** @type {(event: {message?: string}) => string} Why a worker has failed. One that did not load is silent. */
export const causeOf = ({ message }) => message?.replace(/^(Uncaught )?(Error: )?/, '') || NOT_FETCHED;
