import type { Side } from "../../board/position";
import { AGGRESSION } from "../rules/aggression";
import { type Army, type Bank, USUAL_ARMY } from "../rules/army";
import type { Rank } from "../rules/ranks";
import { RATING } from "../rules/rating";

export const FORMAT = "parlour-chess";
export const VERSION = 1;

export const MOST_ARRANGEMENTS = 30;
export const LONGEST_NAME = 30;

/** Without control characters, or those that would turn the text around it. */
export const tidyName = (typed: string) => typed.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "").trim();

/** In moves a second. */
export const SPEEDS = [0.5, 1, 2, 4];

/** The journey is rated, and a free game is not. Each keeps its own latest game. */
export type Mode = "journey" | "free";

export interface SoloGame {
  /** In FEN. */
  start: string;
  /** In UCI. */
  moves: string[];
  /** The player's. */
  side: Side;
  /** What sets the computer's rank. In the journey it is the player's rating before the game. */
  elo: number;
  resigned: boolean;
}

export interface Save {
  format: typeof FORMAT;
  version: typeof VERSION;
  rating: number;
  wins: number;
  draws: number;
  losses: number;
  streak: number;
  bestStreak: number;
  playSeconds: number;
  bank: Bank;
  /** For the next game of the journey. */
  army: Army;
  arrangements: { name: string; army: Army }[];
  /** It decides the computer's next army, so that Setup can show it. */
  seed: number;
  settings: { aggression: number; rank: Rank["id"]; side: Side | "random"; speed: number };
  games: Record<Mode, SoloGame | null>;
}

export const newSave = (seed: number): Save => ({
  format: FORMAT,
  version: VERSION,
  rating: RATING.first,
  wins: 0,
  draws: 0,
  losses: 0,
  streak: 0,
  bestStreak: 0,
  playSeconds: 0,
  bank: { q: 0, r: 0, b: 0, n: 0 },
  army: USUAL_ARMY,
  arrangements: [],
  seed,
  settings: { aggression: AGGRESSION.usual, rank: "novice", side: "white", speed: 1 },
  games: { journey: null, free: null },
});
