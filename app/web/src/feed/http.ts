import type { ApiError } from "../api/errors";
import { fetchView, postCommand } from "../api/rooms";
import type { View } from "../api/types";
import type { Feed, FeedListener } from "./feed";
import type { Hush } from "./hush";

/** One request that hangs from before a sleep must not stop the next, yet a slow server gets no pile of them. */
const MOST_IN_FLIGHT = 2;

export function httpFeed(room: string, hush: Hush, listener: FeedListener): Feed {
  const lastReactionAt = new Map<number, number>();
  let inFlight = 0;
  let closed = false;

  function passOnReactions(view: View): View {
    for (const { seat, emoji, at } of view.reactions) {
      if (at > (lastReactionAt.get(seat) ?? 0)) {
        lastReactionAt.set(seat, at);
        listener.onReaction({ room, seat, emoji });
      }
    }
    return view;
  }

  return {
    send: (command) => hush.after(postCommand(room, command)).then(passOnReactions),
    refresh() {
      if (inFlight === MOST_IN_FLIGHT || hush.msLeft) return;
      inFlight++;
      hush
        .after(fetchView(room))
        .then(
          (view) => closed || listener.onView(passOnReactions(view)),
          (error: ApiError) => closed || listener.onError(error),
        )
        .finally(() => inFlight--);
    },
    close() {
      closed = true;
    },
  };
}
