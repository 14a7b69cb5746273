import type { ComponentType } from "preact";
import { reloadOnceOnline } from "../api/reload";
import type { View } from "../api/types";
import { loadGameText } from "../text/translator";
import { loadedOnce } from "./loadedOnce";
import { fetchSheet } from "./sheet";

export interface OptionsProps<Options> {
  /** It starts as `{}`, which leaves every option at its default. */
  value: Options;
  onChange: (value: Options) => void;
}

export interface Ending {
  /** The `reason` of the game's `Result`. */
  reason: string;
  drawn: boolean;
}

/** By seat. */
export type Named = { alias: string }[];

/** What `games/ID/index.ts` exports by default. */
export interface GameClient<Options = object> {
  title: string;
  tagline: string;
  /** Short enough to read during the countdown. */
  Rules: ComponentType;
  /** The match, from its first move to its standings. */
  Match: ComponentType;
  /** Fields for the form of a new room. */
  Options?: ComponentType<OptionsProps<Options>>;
  /** A few words on a room's options, for its lobby and the list of public rooms. */
  describeOptions?: (options: Options, mode?: string) => string;
  /** A private match against bots, such as a guided first one, that is a tap away in the game's dialog. */
  lesson?: { label: string; options: Partial<Options> };
  /** A page of the game's own for playing alone, linked from the game's dialog. */
  alone?: { label: string; href: string };
  /** What leaving the match now would do, if that is more than giving up the seat. */
  leaveWarning?: (view: View) => string | null;
  /** One of a finished match's public actions, as the game's `announce` gave it. It goes beside its player's name. */
  describeAction?: (action: unknown, players: Named) => string;
  /** Why a match ended, for its page. */
  describeEnding?: (ending: Ending, players: Named) => string | undefined;
}

const LOADERS = import.meta.glob<GameClient>("./*/index.ts", { import: "default" });

/** A game with no folder is drawn from its view and its actions, which the server sends only when asked. */
export const needsActions = (id: string) => !(`./${id}/index.ts` in LOADERS);

async function generate(id: string): Promise<GameClient> {
  const [{ clientFor }, sheet] = await Promise.all([import("../generated"), fetchSheet(id)]);
  return clientFor(id, sheet);
}

async function load(id: string): Promise<GameClient> {
  await loadGameText(id);
  return LOADERS[`./${id}/index.ts`]?.() ?? generate(id);
}

const clientOf = loadedOnce(load, reloadOnceOnline);

/** Undefined while it loads, which it does once, and for no game. */
export const useGameClient = (id: string | null) => (id === null ? undefined : clientOf(id));
