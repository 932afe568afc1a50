// The queue for Python. A change goes first, then what the player waits to see, and then what a page
// asks for by itself, such as advice. Slow work gives way to whatever outranks it, and is done later.

const [CHANGE, AWAITED, BACKGROUND] = [0, 1, 2];
export const NOTHING = { status: 204, headers: {}, body: new Uint8Array() };

function rankOf({ method, headers }) {
  if (method !== "GET") return CHANGE;
  return headers.accept === "application/json" ? BACKGROUND : AWAITED;
}

export class Requests {
  #waiting = [];
  #running;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #canInterrupt = true;
  isReady = false;

  /** `onFailure(cause)` is called if Python stops for good. */
  constructor(onFailure) {
    this.ready = new Promise((resolve) => {
      this.#running = { rank: CHANGE, resolve }; // the start is as a request that can't give way
    });
    this.#worker.onerror = (event) => onFailure(event.message ?? "");
    this.#worker.onmessage = ({ data }) =>
      data.failure ? onFailure(data.failure) : this.#take(data);
  }

  /** The response, as `{status, headers, body, unstored}`. */
  ask(request) {
    return new Promise((resolve) => {
      const [job, running] = [{ request, resolve, rank: rankOf(request) }, this.#running];
      // Nobody waits for a screen once another is asked for.
      for (const earlier of [...this.#waiting, running])
        if (request.isScreen && earlier?.request?.isScreen && earlier.rank === AWAITED)
          earlier.isDropped = true;
      if (running?.permit && (job.rank < running.rank || running.isDropped)) {
        URL.revokeObjectURL(running.permit);
        running.isOutranked = true;
      }
      this.#waiting.push(job);
      this.#next();
    });
  }

  #take(response) {
    const job = this.#running;
    [this.#running, this.isReady] = [null, true];
    if (job.permit) URL.revokeObjectURL(job.permit);
    if (response.hasGivenWay) {
      this.#canInterrupt &&= job.isOutranked; // or else this browser's workers can't see a permit
      this.#waiting.unshift(job);
    } else job.resolve(response);
    this.#next();
  }

  #next() {
    if (this.#running || !this.#waiting.length) return;
    const job = this.#waiting.sort((one, other) => one.rank - other.rank).shift();
    if (job.isDropped) {
      job.resolve(NOTHING);
      return this.#next();
    }
    const mayGiveWay = job.rank !== CHANGE && this.#canInterrupt;
    job.permit = mayGiveWay ? URL.createObjectURL(new Blob(["."])) : undefined;
    job.isOutranked = false;
    this.#running = job;
    this.#worker.postMessage({ ...job.request, permit: job.permit });
  }
}
