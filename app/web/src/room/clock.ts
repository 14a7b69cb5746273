import { signal } from "@preact/signals";

const SAMPLES = 8;

/** The server's time, carried forward on the monotonic clock. The device's own date plays no part. */
export class ServerClock {
  #offsets: number[] = [];
  readonly #heldAt = signal<number | null>(null);

  get held(): boolean {
    return this.#heldAt.value !== null;
  }

  /** Stands still until the next reading, as the game's clock does while no server runs. */
  hold(): void {
    this.#heldAt.value ??= performance.now();
  }

  observe(serverNow: number): void {
    this.#offsets = [serverNow - performance.now(), ...this.#offsets].slice(0, SAMPLES);
    this.#heldAt.value = null;
  }

  /** Every reading is stale by its time in transit, so the largest offset is the truest. */
  until(serverTime: number): number {
    return Math.max(0, serverTime - (this.#heldAt.value ?? performance.now()) - Math.max(...this.#offsets));
  }
}
