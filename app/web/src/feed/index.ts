import { effect, untracked } from "@preact/signals";
import type { Command } from "../api/documents";
import type { ApiError } from "../api/errors";
import type { View } from "../api/types";
import { dozing } from "../browser/attention";
import { wake } from "../browser/wake";
import { needsActions } from "../games/registry";
import type { Feed, FeedListener, Push, PushListener } from "./feed";
import { httpFeed } from "./http";
import { Hush } from "./hush";
import { Losses } from "./losses";
import { type Pushes, pollPause } from "./pace";
import { transport } from "./transport";

const BEAT_MS = 250;
/** In characters, of up to three bytes each. Only HTTP takes the long commands of a sandbox. */
const LONGEST_ON_A_SOCKET = 5000;

/** Listens to the site's push transport, and polls as much as that leaves to be done. */
export function openFeed(shown: () => View, listener: FeedListener): Feed {
  const subject = { room: shown().code, withActions: needsActions(shown().gameId) };
  const hush = new Hush();
  const losses = new Losses();
  let push: Push | undefined;
  let pollFailure: ApiError | null = null;

  const socket = () => (push?.live ? push.send : undefined);

  function pushes(): Pushes {
    if (!push?.live || pollFailure) return "none";
    return losses.lately ? "patchy" : "steady";
  }

  function passOnReactions(view: View): void {
    // A live socket has already brought them, and an old view may have its seats in another order.
    if (!socket() && view.version >= shown().version) listener.onReactions(view.reactions);
  }

  const http = httpFeed(subject, hush, shown, {
    onView(view) {
      const serverIsBack = pollFailure && !pollFailure.busy && !push?.live;
      pollFailure = null;
      if (push?.live) losses.noteFetched(view, shown());
      listener.onView(view);
      passOnReactions(view);
      // Neither the push transport nor a pending command need wait out its pause.
      if (serverIsBack) wake();
    },
    onError(error) {
      pollFailure = error;
      listener.onError(error);
    },
  });

  function carry(command: Command): Promise<View> {
    const emit = socket();
    if (!emit || JSON.stringify(command).length > LONGEST_ON_A_SOCKET) return http.send(command);
    return emit(command).catch((error: ApiError) => {
      // Another node may be there to take it, and then the player need never know.
      if (error.serverStopped) return http.send(command);
      throw error;
    });
  }

  const pushListener: PushListener = {
    ...listener,
    onLateView(view) {
      losses.explain(view.version);
      listener.onLateView(view);
      passOnReactions(view);
    },
    onFlowing() {
      losses.noteFlowing();
      http.refresh();
    },
  };

  const stopPushes = effect(() => {
    const open = !dozing.value && transport.value;
    push = open ? untracked(() => open(subject, hush, pushListener)) : undefined;
    return push?.close;
  });
  const polling = setInterval(() => {
    if (!dozing.value && http.quietMs + BEAT_MS / 2 > pollPause(shown(), pushes())) http.refresh();
  }, BEAT_MS);

  return {
    async send(command) {
      const view = await carry(command);
      losses.explain(view.version);
      listener.onView(view);
      passOnReactions(view);
      return view;
    },
    // After sleep a dead line still looks live, so the view is fetched in any case.
    refresh() {
      push?.refresh();
      if (!dozing.value) http.refresh();
    },
    close() {
      clearInterval(polling);
      stopPushes();
      http.close();
    },
  };
}
