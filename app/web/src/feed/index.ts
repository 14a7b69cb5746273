import type { ApiError } from "../api/errors";
import { wake } from "../browser/wake";
import type { Feed, FeedListener } from "./feed";
import { httpFeed } from "./http";
import { Hush } from "./hush";
import { socketFeed } from "./socket";

const POLL_MS = 1000;

/** Uses the push feed while it is live, and HTTP with polling whenever it is not. */
export function openFeed(room: string, listener: FeedListener): Feed {
  const hush = new Hush();
  const push = socketFeed(room, hush, listener);
  let pollFailure: ApiError | null = null;
  const http = httpFeed(room, hush, {
    onView(view) {
      const serverIsBack = pollFailure && !pollFailure.busy && !push.live;
      pollFailure = null;
      listener.onView(view);
      // Neither the socket nor a pending command need wait out its pause.
      if (serverIsBack) wake();
    },
    // A view fetched beside a live socket holds reactions that the socket has already brought.
    onReaction: (each) => push.live || listener.onReaction(each),
    onError(error) {
      pollFailure = error;
      listener.onError(error);
    },
  });
  const polling = setInterval(() => (push.live && !pollFailure) || http.refresh(), POLL_MS);
  return {
    send(command) {
      if (!push.live) return http.send(command);
      return push.send(command).catch((error: ApiError) => {
        // Another node may be there to take it, and then the player need never know.
        if (error.serverStopped) return http.send(command);
        throw error;
      });
    },
    // After sleep a dead socket still looks live, so the view is asked for both ways.
    refresh() {
      push.refresh();
      http.refresh();
    },
    close() {
      clearInterval(polling);
      push.close();
      http.close();
    },
  };
}
