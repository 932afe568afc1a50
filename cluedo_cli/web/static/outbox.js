// Taps on their way to the server. They are kept in the browser until it has answered each, and
// an id lets it obey one only once. `seen` is the server's mark for the log that a tap was made on.

const PATIENCE = 15000; // milliseconds

export class Outbox {
  /** `onAnswer(letter, answer)` gets each reply, and `onTrouble(error)` each failure. */
  constructor(address, onAnswer, onTrouble) {
    Object.assign(this, { address, onAnswer, onTrouble, isSending: false, trouble: null });
  }

  /** Read anew each time, since another tab of this game may be sending them too. */
  get letters() {
    return JSON.parse(localStorage.getItem(this.address) ?? "[]");
  }

  set letters(letters) {
    if (letters.length) localStorage.setItem(this.address, JSON.stringify(letters));
    else localStorage.removeItem(this.address);
  }

  /** A `seen` of null stands for the log as the tap before this one leaves it. */
  post(tap, seen, label, setup) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.letters = [...this.letters, { id, seen, tap, label, setup }];
    this.send();
  }

  /** Take the first letter out. The next was made on the log that it leaves, marked `after`. */
  remove(id, after) {
    const [first, ...rest] = this.letters;
    if (first?.id !== id) return;
    if (rest[0]) rest[0].seen ??= after;
    for (const { tap } of rest) if (tap.of === id) tap.to = first.seen; // an undo of it
    this.letters = rest;
  }

  /** Send the first letter again, as if it had been made on this log. */
  insist(seen, changes) {
    const [first, ...rest] = this.letters;
    if (first) this.letters = [{ ...first, ...changes, seen, isStale: false }, ...rest];
    this.send();
  }

  async send() {
    const letter = this.letters[0];
    if (!letter || letter.isStale || this.isSending) return;
    this.isSending = true;
    let answer;
    try {
      answer = await this.deliver(letter);
      this.trouble = null;
    } catch (error) {
      this.trouble = error;
      return this.onTrouble(error);
    } finally {
      this.isSending = false;
    }
    if (answer.isStale)
      this.letters = this.letters.map((one) =>
        one.id === letter.id ? { ...one, isStale: true } : one,
      );
    else this.remove(letter.id, answer.after);
    this.onAnswer(letter, answer);
    this.send();
  }

  async deliver({ id, seen, tap }) {
    const headers = { "Content-Type": "application/json" };
    try {
      return await fetchJson(`${this.address}/tap`, {
        method: "POST",
        headers,
        body: JSON.stringify({ id, seen, tap }),
      });
    } catch (error) {
      if (![400, 413].includes(error.status)) throw error;
      return { after: seen, message: { text: `Not saved. ${error.message}`, tone: "bad" } }; // it never would be
    }
  }
}

/** The answer, or null if it has no content. A refusal is thrown, with its `status`. */
export async function fetchJson(address, options = {}, patience = PATIENCE) {
  const headers = { Accept: "application/json", ...options.headers };
  const response = await fetch(address, {
    ...options,
    headers,
    signal: AbortSignal.timeout(patience),
  });
  if (response.status === 204) return null;
  if (response.ok) return response.json(); // if the link drops in mid-reply, this has no status
  const body = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(body.error), { status: response.status });
}
