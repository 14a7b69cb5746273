import type { Command, Reaction } from "../api/documents";
import type { ApiError } from "../api/errors";
import type { RecentReaction, View } from "../api/types";
import type { Hush } from "./hush";

export interface FeedListener {
  /** Views may repeat and may come out of order. */
  onView(view: View): void;
  /** A view that may have waited on its way, so it tells neither the time nor that the server is up. */
  onLateView(view: View): void;
  /** One reaction, as it happens. */
  onReaction(reaction: Reaction): void;
  /** All that are on show, of which some may have been reported before. */
  onReactions(reactions: RecentReaction[]): void;
  onError(error: ApiError): void;
}

/** One room's line to the server. */
export interface Feed {
  /** Makes one attempt, and reports its view like any other. Rejects with an `ApiError`. */
  send(command: Command): Promise<View>;
  /** Asks for the current view, because something may have been missed. */
  refresh(): void;
  close(): void;
}

export interface PushListener extends Omit<FeedListener, "onError"> {
  /** Pushes flow from now on, and what went before has to be fetched. */
  onFlowing(): void;
}

/** A transport on which the server speaks first, and which some networks block. */
export interface Push {
  readonly live: boolean;
  /** Only a socket carries commands. */
  send?: (command: Command) => Promise<View>;
  /** Makes sure that the line is as live as it looks. */
  refresh(): void;
  close(): void;
}

/** What a feed is about. */
export interface Subject {
  room: string;
  /** Its views are to list the actions that the game offers. */
  withActions: boolean;
}

export type OpenPush = (subject: Subject, hush: Hush, listener: PushListener) => Push;
