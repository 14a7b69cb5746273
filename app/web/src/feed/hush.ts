import type { ApiError } from "../api/errors";
import { pauseForBusyServer } from "../api/retry";

/** The time after a busy server's refusal in which a room's transports ask nothing of their own accord. */
export class Hush {
  #refusals = 0;
  #until = 0;

  get msLeft(): number {
    return Math.max(0, this.#until - performance.now());
  }

  /** Watches the outcome of a request, and passes it on. */
  async after<Reply>(request: Promise<Reply>): Promise<Reply> {
    try {
      const reply = await request;
      this.#refusals = 0;
      return reply;
    } catch (error) {
      this.note(error as ApiError);
      throw error;
    }
  }

  note(error: ApiError): void {
    if (error.busy) this.#until = performance.now() + pauseForBusyServer(error, this.#refusals++);
  }
}
