// A folder of Python's files, kept in IndexedDB. Each tab has its own copy. A write goes through
// only if no other tab has written since this one last read, so none undoes another's.

import { named } from "./places.js";

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase(folder) {
  const opening = indexedDB.open(named(folder), 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files", { keyPath: "path" });
    opening.result.createObjectStore("revision");
  };
  return outcome(opening);
}

/** Each stored file, with no need of Python. */
export async function storedFiles(folder) {
  const database = await openDatabase(folder);
  return outcome(database.transaction("files").objectStore("files").getAll());
}

const isSame = (one, other) =>
  one?.data.length === other?.data.length &&
  (!one || one.data.every((byte, at) => byte === other.data[at]));

export class StoredFolder {
  #stored = new Map(); // by path, each file as it was last read or written
  #revision = 0;
  #database = null;
  #shipped;

  /** What is in the folder already came with the site, and is not stored. */
  constructor(FS, folder) {
    Object.assign(this, { FS, folder });
    FS.mkdirTree(folder);
    this.#shipped = new Set(this.#paths(folder));
  }

  /** Take in what other tabs have stored. */
  async read() {
    const [revision, files] = await this.#transact("readonly", async (files, revisions) => {
      const revision = (await outcome(revisions.get(0))) ?? 0;
      return [revision, revision !== this.#revision && (await outcome(files.getAll()))];
    });
    if (!files) return;
    const [ours, theirs] = [this.#changes(), new Map(files.map((file) => [file.path, file]))];
    // If the browser has cleared its storage, ours are the only copies, and are stored anew.
    const paths =
      revision < this.#revision ? theirs.keys() : [...this.#stored.keys(), ...theirs.keys()];
    for (const path of new Set(paths)) {
      const [mine, other] = [ours.get(path), theirs.get(path)];
      if (isSame(other, this.#stored.get(path)) || (mine && !other)) continue;
      if (mine && path.endsWith(".clue") && !isSame(mine, other))
        this.#put(path.replace(/\.clue$/, ` (copy ${Date.now()}).clue`), mine);
      this.#put(path, other);
    }
    [this.#stored, this.#revision] = [theirs, revision];
  }

  /** Store what has changed, all or nothing. False if another tab has written first. */
  async write() {
    const changes = this.#changes();
    if (!changes.size) return true;
    const isWritten = await this.#transact("readwrite", async (files, revisions) => {
      if (((await outcome(revisions.get(0))) ?? 0) !== this.#revision) return false;
      for (const [path, file] of changes) file ? files.put(file) : files.delete(path);
      revisions.put(this.#revision + 1, 0);
      return true;
    });
    if (!isWritten) return false;
    for (const [path, file] of changes)
      file ? this.#stored.set(path, file) : this.#stored.delete(path);
    this.#revision += 1;
    return true;
  }

  /** Put back the files that have changed since they were stored. */
  revert() {
    for (const path of this.#changes().keys()) this.#put(path, this.#stored.get(path));
  }

  /** What `work` gives, once the transaction is on the disk. */
  async #transact(mode, work) {
    try {
      this.#database ??= await openDatabase(this.folder);
      const stores = ["files", "revision"];
      const transaction = this.#database.transaction(stores, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const working = work(...stores.map((name) => transaction.objectStore(name)));
      working.catch(() => transaction.error || transaction.abort());
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      this.#database?.close(); // Safari drops connections, and a new one works
      this.#database = null;
      throw error;
    }
  }

  /** By path, each file that differs from the stored one, or null if it is gone. */
  #changes() {
    const changes = new Map([...this.#stored.keys()].map((path) => [path, null]));
    for (const path of this.#paths(this.folder)) {
      if (this.#shipped.has(path)) continue;
      const { mtime, ctime } = this.FS.stat(path);
      const file = { path, data: this.FS.readFile(path), mtime: +mtime, ctime: +ctime };
      if (isSame(file, this.#stored.get(path))) changes.delete(path);
      else changes.set(path, file);
    }
    return changes;
  }

  *#paths(folder) {
    for (const name of this.FS.readdir(folder)) {
      const path = `${folder}/${name}`;
      if (name === "." || name === "..") continue;
      if (this.FS.isDir(this.FS.stat(path).mode)) yield* this.#paths(path);
      else yield path;
    }
  }

  #put(path, file) {
    if (!file) return this.FS.analyzePath(path).exists && this.FS.unlink(path);
    this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.FS.writeFile(path, file.data);
    Object.assign(this.FS.lookupPath(path).node, { mtime: file.mtime, ctime: file.ctime });
  }
}
