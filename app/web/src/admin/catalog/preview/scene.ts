import type { Category, CategoryDraft, PairDraft, View, WordPairsView } from "../../../api/types";
import type { RoomHandle } from "../../../room/context";
import { stillRoom } from "../../../room/still";

/** The moments before it are the four stages. */
export const REVEAL = 4;

export type Look = CategoryDraft & { id: string };

const STEP_MS = 20_000;
const PLAYERS = [
  { seat: 0, alias: "Player", icon: "otter" },
  { seat: 1, alias: "Rival", icon: "fox" },
] as const;

function gameAt(moment: number, pair: PairDraft, card: Category): WordPairsView {
  const revealed = moment === REVEAL;
  return {
    step: revealed ? "summary" : "answering",
    stepMs: STEP_MS,
    round: 1,
    rounds: 8,
    stage: Math.min(moment, REVEAL - 1),
    stagePoints: [5, 3, 2, 1],
    anchor: 0,
    chooser: 0,
    firstSolver: null,
    categories: [card.id],
    category: card.id,
    cards: [card],
    prompt: pair.prompt.trim() || "Prompt",
    hints: pair.hints.slice(0, moment).map((hint) => hint.trim() || "…"),
    answer: revealed ? pair.answer.trim() || "Answer" : null,
    scores: [0, 0],
    scorecard: PLAYERS.map(() => ({ status: "thinking", points: 0, timeMs: null, totalMs: 0, rank: 1 })),
    past: [],
    canChoose: false,
    canGuess: !revealed,
  };
}

/** A room that stands still at one moment of a round with this pair, for the game's own screens to draw. */
export function scene(moment: number, pair: PairDraft, look: Look | undefined): RoomHandle {
  const card: Category = { ...look, type: "category", id: look?.id || "?", name: look?.name || "Category" };
  const flags = { ready: true, away: false, left: false, bot: false, wantsRematch: false };
  const view: Partial<View> = {
    phase: "playing",
    now: 0,
    deadline: STEP_MS,
    you: { role: "player", seat: 0, follow: null, invite: null, can: ["act"] },
    players: PLAYERS.map((player) => ({ ...player, ...flags })),
    game: gameAt(moment, pair, card),
  };
  // As in a replay, a stopped timer then shows its seconds.
  return stillRoom(view as View, { seat: 0, startedAt: 0, ending: async () => view as View });
}
