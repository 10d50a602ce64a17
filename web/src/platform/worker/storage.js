// Books in IndexedDB. This layout is a promise to users: docs/hosting.md describes it.
import { openDB } from "idb";

/** @typedef {"full" | "unavailable" | "newer" | "conflict"} Trouble */
/** @typedef {Record<string, string | null>} Changes new texts by key; null deletes a record */

const STORES = ["revisions", "records"];

class StaleRevision extends Error {}

export class Storage {
  /** @type {import("idb").IDBPDatabase | undefined} */
  #database;
  /** The revision at which each book was read or last written. @type {Map<string, number>} */
  #revisions = new Map();
  /** Changes that could not be written. They go along with the next save. @type {Record<string, Changes>} */
  #unsaved = {};
  /** @type {Trouble | null} */
  #trouble = null;
  #onTrouble;
  #makeRoom;

  /**
   * @param {(trouble: Trouble | null) => void} onTrouble told when saving stops working, or works again
   * @param {() => Promise<boolean>} makeRoom gives up what can be spared, and says whether there was any
   */
  constructor(onTrouble, makeRoom) {
    this.#makeRoom = makeRoom;
    this.#onTrouble = onTrouble;
  }

  /** If this fails, the app runs from memory until it is reloaded, so it never writes over what it could not read. */
  async open() {
    try {
      await this.#connect();
    } catch (error) {
      this.#report(error);
    }
  }

  loaded() {
    return this.#revisions.keys();
  }

  /** @param {string} book */
  hasUnsaved(book) {
    return book in this.#unsaved;
  }

  /**
   * @param {string} book
   * @returns {Promise<Record<string, string>>}
   */
  async load(book) {
    if (!this.#database) return {};
    const range = IDBKeyRange.bound([book], [book, []]);
    const [revision, keys, texts] = await this.#transact("readonly", (revisions, records) =>
      Promise.all([revisions.get(book), records.getAllKeys(range), records.getAll(range)]),
    );
    this.#revisions.set(book, revision ?? 0);
    return Object.fromEntries(
      keys.map((/** @type {string[]} */ key, /** @type {number} */ index) => [key[1], String(texts[index])]),
    );
  }

  /**
   * Writes the changes to all books, or to none.
   * @param {Record<string, Changes>} changes
   * @returns {Promise<"saved" | "unsaved" | "stale">}
   */
  async save(changes) {
    const all = { ...this.#unsaved };
    for (const [book, records] of Object.entries(changes)) all[book] = { ...all[book], ...records };
    try {
      if (this.#database) {
        await this.#write(all);
        this.#unsaved = {};
        this.#report(null);
        return "saved";
      }
    } catch (error) {
      // Catching up would throw away earlier unsaved work, so in that case it stays in memory.
      if (error instanceof StaleRevision && !this.#trouble) return "stale";
      this.#report(error);
    }
    this.#unsaved = all;
    return "unsaved";
  }

  /** @param {Record<string, Changes>} changes */
  async #write(changes) {
    const books = Object.keys(changes);
    const known = books.map((book) => this.#revisions.get(book) ?? 0);
    await this.#transact("readwrite", async (revisions, records, commit) => {
      const stored = await Promise.all(books.map((book) => revisions.get(book)));
      if (stored.some((revision, index) => (revision ?? 0) !== known[index])) throw new StaleRevision();
      const writes = books.flatMap((book, index) => [
        revisions.put(known[index] + 1, book),
        ...Object.entries(changes[book]).map(([key, text]) =>
          text === null ? records.delete([book, key]) : records.put(text, [book, key]),
        ),
      ]);
      commit();
      await Promise.all(writes);
    });
    for (const [index, book] of books.entries()) this.#revisions.set(book, known[index] + 1);
  }

  /**
   * Runs `work` in one transaction. Safari drops connections in the background, so a failure gets one retry.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(revisions: any, records: any, commit: () => void) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work, retries = 1) {
    let transaction;
    try {
      transaction = /** @type {import("idb").IDBPDatabase} */ (this.#database).transaction(STORES, mode);
      const [revisions, records] = STORES.map(transaction.objectStore, transaction);
      const [result] = await Promise.all([
        work(revisions, records, transaction.commit.bind(transaction)),
        transaction.done,
      ]);
      return result;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      if (troubleOf(error) === "full" && (await this.#makeRoom())) return this.#transact(mode, work, 0);
      if (!retries || troubleOf(error) !== "unavailable") throw error;
      this.#database?.close();
      await this.#connect();
      return this.#transact(mode, work, retries - 1);
    }
  }

  async #connect() {
    this.#database = await openDB("riposte", 1, {
      upgrade(database) {
        for (const store of STORES) database.createObjectStore(store);
      },
      // Step aside for a newer release in another tab.
      blocking: () => this.#database?.close(),
    });
  }

  /** @param {unknown} error */
  #report(error) {
    const trouble = error === null ? null : troubleOf(error);
    if (trouble !== this.#trouble) this.#onTrouble(trouble);
    this.#trouble = trouble;
  }
}

/**
 * @param {any} error
 * @returns {Trouble}
 */
function troubleOf(error) {
  if (error instanceof StaleRevision) return "conflict";
  if (error?.name === "QuotaExceededError") return "full";
  return error?.name === "VersionError" ? "newer" : "unavailable";
}
