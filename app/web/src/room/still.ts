import type { View } from "../api/types";
import { ServerClock } from "./clock";
import type { Replayed, RoomHandle } from "./context";
import { Reactions } from "./reactions";

/** Stands at one moment for good. */
class StoppedClock extends ServerClock {
  readonly #now: number;

  constructor(now: number) {
    super();
    this.#now = now;
  }

  override get held(): boolean {
    return true;
  }

  override until(serverTime: number): number {
    return Math.max(0, serverTime - this.#now);
  }
}

/** What a game's screens take for their room: one view, to which nothing can be sent. */
export function stillRoom(view: View, replay: Replayed): RoomHandle {
  const clock = new StoppedClock(view.now);
  return {
    view,
    replay,
    clock,
    reactions: new Reactions(clock),
    trouble: null,
    pending: () => undefined,
    send: async () => null,
    react: () => {},
  };
}
