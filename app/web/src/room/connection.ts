import { type Signal, signal } from "@preact/signals";
import type { Command, Draft, Emoji } from "../api/documents";
import { ApiError } from "../api/errors";
import { newId } from "../api/ids";
import { retrying } from "../api/retry";
import type { View } from "../api/types";
import { stir } from "../browser/attention";
import { onWake } from "../browser/wake";
import { openFeed } from "../feed";
import type { Feed } from "../feed/feed";
import { deadlinePause } from "../feed/pace";
import { showError } from "../ui/Toast";
import { ServerClock } from "./clock";
import { Outbox } from "./outbox";
import { Reactions } from "./reactions";

/** A longer one would fire at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export type Ending = "left" | "out" | "outside" | "closed";

export interface SendOptions {
  /** Keep the command out of storage, at the price of losing it in a reload. */
  secret?: boolean;
  onRefusal?: (error: ApiError) => void;
}

/** A member's live hold on one room: its newest view, and the commands on their way to it. */
export class Connection {
  readonly clock = new ServerClock();
  readonly reactions = new Reactions(this.clock);

  readonly #view: Signal<View>;
  readonly #readTrouble = signal<ApiError | null>(null);
  readonly #sendTrouble = signal<ApiError | null>(null);
  readonly #feed: Feed;
  readonly #outbox: Outbox;
  readonly #onEnd: (ending: Ending) => void;
  readonly #stopWaking = onWake(() => this.#feed.refresh());
  #refreshTimer: number | undefined;
  #closed = false;

  constructor(first: View, onEnd: (ending: Ending) => void) {
    this.#view = signal(first);
    this.#onEnd = onEnd;
    this.clock.observe(first.now);
    this.#feed = openFeed(() => this.#view.peek(), {
      onView: (view) => this.#accept(view),
      // An outage moves the deadline within one version, so a late copy of it is no news and may be wrong.
      onLateView: (view) => view.version > this.#view.peek().version && this.#take(view),
      onReaction: (reaction) => this.reactions.add(reaction),
      onReactions: (recent) => this.reactions.catchUp(recent),
      onError: (error) => this.#fail(error),
    });
    this.#refreshAfterDeadline(first);
    this.#outbox = new Outbox(first.code, (command) => this.#deliver(command));
    for (const command of this.#outbox.leftovers()) this.#submit(command);
  }

  get view(): View {
    return this.#view.value;
  }

  /** Why the server is out of reach just now. Reads may work while commands do not. */
  get trouble(): ApiError | null {
    return this.#readTrouble.value ?? this.#sendTrouble.value;
  }

  pending<Type extends Command["type"]>(type: Type) {
    return this.#outbox.pending.value.find((each): each is Command & { type: Type } => each.type === type);
  }

  /** Resolves to the view after the command, or to null if it was refused. */
  send(draft: Draft, options?: SendOptions): Promise<View | null> {
    return this.#submit({ ...draft, id: newId() }, options);
  }

  /** Sent once and outside the queue: a late reaction is worse than none. */
  react(emoji: Emoji): void {
    this.#feed.send({ type: "react", id: newId(), emoji }).catch(showError);
  }

  /** Commands still pending go on being retried, over HTTP. */
  close(): void {
    this.#closed = true;
    this.#stopWaking();
    clearTimeout(this.#refreshTimer);
    this.#feed.close();
  }

  async #submit(command: Command, { secret = false, onRefusal = showError }: SendOptions = {}) {
    try {
      return await this.#outbox.send(command, secret);
    } catch (error) {
      if (error instanceof ApiError && !this.#closed) {
        onRefusal(error);
        // A refusal usually means that the screen is behind the room.
        this.#feed.refresh();
      }
      return null;
    }
  }

  #deliver(command: Command): Promise<View> {
    return retrying(() => this.#feed.send(command), {
      onSetback: (error) => {
        this.#sendTrouble.value = error;
      },
      patient: true,
    }).finally(() => {
      this.#sendTrouble.value = null;
    });
  }

  #accept(view: View): void {
    this.#readTrouble.value = null;
    this.clock.observe(view.now);
    this.#take(view);
  }

  #take(view: View): void {
    if (this.#closed || view.version < this.#view.peek().version) return;
    if (view.phase === "closed") this.#end("closed");
    else if (view.you.role === "none") this.#end("out");
    else this.#show(view);
  }

  #show(view: View): void {
    const before = this.#view.peek();
    if (view.version > before.version) stir();
    // Reactions are shown by seat, and seats move up when someone leaves the lobby.
    if (view.players.length < before.players.length) this.reactions.reseat(view.reactions);
    this.#view.value = view;
    this.#refreshAfterDeadline(view);
  }

  #fail(error: ApiError): void {
    if (error.passing) {
      this.#readTrouble.value = error;
      if (error.serverStopped || error.siteStopped) this.clock.hold();
    } else if (error.code === "UNAUTHENTICATED") {
      this.#end("outside");
    } else {
      this.#end(error.code === "ROOM_NOT_FOUND" ? "closed" : "out");
    }
  }

  #refreshAfterDeadline(view: View): void {
    clearTimeout(this.#refreshTimer);
    if (view.deadline === null) return;
    const pause = deadlinePause(view, this.clock.until(view.deadline));
    this.#refreshTimer = window.setTimeout(() => this.#feed.refresh(), Math.min(pause, LONGEST_TIMEOUT_MS));
  }

  #end(ending: Ending): void {
    this.#onEnd(this.pending("leave") ? "left" : ending);
    this.close();
  }
}
