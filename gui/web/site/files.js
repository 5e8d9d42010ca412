// The board's files, in IndexedDB: those of quatro-gui's folder, as strings by their names.

/** The name of all that this copy of the site keeps. Another path on the host has its own. */
export const SITE = `quatro ${new URL('.', import.meta.url).pathname}`;

const VERSION = 1;
const FILES = 'files';
// The board that opened the files last writes a number of its own here, and only it may write.
const OWNER = 'lock';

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

/** Gives the functions that browser_store.cc calls. */
export async function openFiles() {
  const opening = indexedDB.open(SITE, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();

  /** @type {(change: (files: IDBObjectStore) => unknown) => Promise<void>} All of it, or none. */
  async function transact(change) {
    const transaction = database.transaction(FILES, 'readwrite');
    await Promise.all([endOf(transaction), change(transaction.objectStore(FILES))]);
  }

  const owner = Math.random();
  /** @type {Set<IDBValidKey>} */
  let names = new Set();
  await transact(async (files) => {
    files.put(owner, OWNER);
    names = new Set(await resultOf(files.getAllKeys()));
  });

  /** @type {(name: string, change: (files: IDBObjectStore) => unknown) => Promise<void>} */
  async function write(name, change) {
    await transact(async (files) => {
      if ((await resultOf(files.get(OWNER))) === owner) return change(files);
      throw new Error('another tab has taken the games over, or they have been cleared');
    });
    names.add(name);
  }

  return {
    /** @type {(name: string) => string} */
    hasFile: (name) => String(names.has(name)),

    /** @type {(name: string) => Promise<string>} */
    async readFile(name) {
      const text = await resultOf(database.transaction(FILES).objectStore(FILES).get(name));
      if (typeof text !== 'string') throw new Error(`there is no text in ${name}`);
      return text;
    },

    /** @type {(name: string, text: string) => Promise<void>} */
    replaceFile: (name, text) => write(name, (files) => files.put(text, name)),

    /** @type {(name: string, text: string) => Promise<void>} */
    appendToFile: (name, text) =>
      write(name, async (files) => files.put(((await resultOf(files.get(name))) ?? '') + text, name)),

    /** @type {(name: string, to: string) => Promise<void>} */
    async renameFile(name, to) {
      await write(to, async (files) => {
        files.put(await resultOf(files.get(name)), to);
        files.delete(name);
      });
      names.delete(name);
    },
  };
}
