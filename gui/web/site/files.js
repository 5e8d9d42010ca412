// The board's files, in IndexedDB: those of quatro-gui's folder, as strings by their names.

/** The name of all that this copy of the site keeps. Another path on the host has its own. */
export const SITE = `quatro ${new URL('..', import.meta.url).pathname}`;

const VERSION = 1;
const FILES = 'files';
// The board that opened the files last writes a number of its own here, and only it may write.
const OWNER = 'lock';
const RETRY_PAUSES_MS = [0, 50, 200, 750];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(transaction: IDBTransaction) => Promise<unknown>} */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

async function connect() {
  const opening = indexedDB.open(SITE, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();
  return database;
}

/** @type {<T>(work: (files: IDBObjectStore) => T | Promise<T>) => Promise<T>} All of it, or none. */
async function transactOnce(work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(FILES, 'readwrite');
    return (await Promise.all([endOf(transaction), work(transaction.objectStore(FILES))]))[1];
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => {});
    connection = null;
    throw error;
  }
}

/**
 * A browser closes the connection when the site's data is cleared, and some do so in the background.
 * While the clearing goes on, a new connection is closed too.
 * @type {typeof transactOnce}
 */
async function transact(work) {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await transactOnce(work);
    } catch (error) {
      if (!(error instanceof DOMException) || error.name === 'QuotaExceededError') throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return transactOnce(work);
}

/** Gives the functions that browser_store.cc calls. */
export async function openFiles() {
  const owner = Math.random();
  const listNames = async (/** @type {IDBObjectStore} */ files) =>
    (await resultOf(files.getAllKeys())).map(String);
  let names = await transact((files) => files.put(owner, OWNER) && listNames(files));

  /** @type {(change: (files: IDBObjectStore) => unknown) => Promise<void>} */
  async function write(change) {
    names = await transact(async (files) => {
      // Files that have been cleared have no owner.
      if (((await resultOf(files.get(OWNER))) ?? owner) !== owner) {
        throw new Error('another tab has taken the games over');
      }
      files.put(owner, OWNER);
      await change(files);
      return listNames(files);
    });
  }

  return {
    // It must not fail, or a file would be taken for absent.
    fileNames: () => transact(listNames).catch(() => names),

    /** @type {(name: string) => Promise<string>} */
    async readFile(name) {
      const text = await transact((files) => resultOf(files.get(name)));
      if (typeof text !== 'string') throw new Error(`${name} is no longer in the browser`);
      return text;
    },

    /** @type {(name: string, text: string) => Promise<void>} */
    replaceFile: (name, text) => write((files) => files.put(text, name)),

    /** @type {(name: string, text: string) => Promise<void>} */
    appendToFile: (name, text) =>
      write(async (files) => files.put(((await resultOf(files.get(name))) ?? '') + text, name)),

    /** @type {(name: string, to: string) => Promise<void>} */
    renameFile: (name, to) =>
      write(async (files) => {
        files.put(await resultOf(files.get(name)), to);
        files.delete(name);
      }),
  };
}
