// The shell puts this first in every page. It is all that a page has here and lacks from a server.

window.fetch = parent.fetchFromPython;
parent.notePage();

// If local storage is full, a tap waits in the shell's memory, and is stored with its game as ever.
{
  const { getItem, setItem, removeItem } = Storage.prototype;
  const spilt = (storage) => (storage === localStorage ? parent.spiltItems : new Map());
  Object.assign(Storage.prototype, {
    getItem(key) {
      return spilt(this).get(key) ?? getItem.call(this, key);
    },
    setItem(key, value) {
      try {
        setItem.call(this, key, value);
        spilt(this).delete(key);
      } catch {
        spilt(this).set(key, value);
      }
    },
    removeItem(key) {
      spilt(this).delete(key);
      removeItem.call(this, key);
    },
  });
}
