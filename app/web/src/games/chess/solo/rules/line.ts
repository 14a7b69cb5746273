import { Chess, DEFAULT_POSITION, type Move, type Square, validateFen } from "chess.js";
import type { ChessOutcome } from "../../../../api/types";
import { opposite, origin, type Side, target } from "../../board/position";

export const USUAL_START = DEFAULT_POSITION;

/** Where some moves lead from a start. Moves are in UCI. */
export interface Line {
  /** These two are what `replay` in history.ts reads. */
  steps: string[];
  san: string[];
  /** The start, and the position after each move. */
  fens: string[];
  turn: Side;
  /** The square of a king in check. */
  check: string | null;
  /** Empty once the game is over. */
  legal: string[];
  /** The legal moves that bring back an earlier position. */
  repeating: string[];
  outcome: ChessOutcome | null;
}

export const victory = (winner: Side, reason: ChessOutcome["reason"]): ChessOutcome => ({
  reason,
  winner,
  score: winner === "white" ? "1-0" : "0-1",
});

function stepOf(move: Move): string {
  const rank = move.from[1];
  if (move.isKingsideCastle()) return `${move.lan}:h${rank}f${rank}`;
  if (move.isQueensideCastle()) return `${move.lan}:a${rank}d${rank}`;
  return move.isEnPassant() ? `${move.lan}:${move.to[0]}${rank}` : move.lan;
}

function drawReason(chess: Chess): ChessOutcome["reason"] | undefined {
  if (chess.isStalemate()) return "stalemate";
  if (chess.isInsufficientMaterial()) return "insufficient_material";
  if (chess.isThreefoldRepetition()) return "threefold_repetition";
  if (chess.isDrawByFiftyMoves()) return "fifty_moves";
}

function outcomeOf(chess: Chess, turn: Side): ChessOutcome | null {
  if (chess.isCheckmate()) return victory(opposite(turn), "checkmate");
  const reason = drawReason(chess);
  return reason ? { reason, winner: null, score: "1/2-1/2" } : null;
}

const kingOf = (chess: Chess, color: "w" | "b") => chess.findPiece({ type: "k", color })[0] as Square;

/** Without the move counters. */
const positionIn = (fen: string) => fen.split(" ", 4).join(" ");

function playOne(chess: Chess, uci: string, ply: number): Move {
  try {
    const move = chess.move({ from: origin(uci), to: target(uci), promotion: uci[4] });
    if (move.lan === uci) return move;
  } catch {}
  throw new Error(`Ply ${ply} is not legal.`);
}

/** Kept, so that a move in a long game does not cost playing the whole game again. */
let latest: { start: string; chess: Chess; played: Move[] } | undefined;

/** Throws at an illegal move. A draw that was played on from, as other programs allow, is not an error. */
export function playOut(start: string, moves: string[]): Line {
  const { chess, played } =
    latest?.start === start ? latest : { chess: new Chess(start), played: [] as Move[] };
  latest = undefined;
  const shared = played.findIndex(({ lan }, ply) => lan !== moves[ply]);
  if (shared >= 0) for (const _ of played.splice(shared)) chess.undo();
  for (const uci of moves.slice(played.length)) played.push(playOne(chess, uci, played.length + 1));
  latest = { start, chess, played };

  const turn = chess.turn() === "w" ? "white" : "black";
  const outcome = outcomeOf(chess, turn);
  const fens = [start, ...played.map(({ after }) => after)];
  const seen = new Set(fens.map(positionIn));
  const legal = outcome ? [] : chess.moves({ verbose: true });
  return {
    steps: played.map(stepOf),
    san: played.map(({ san }) => san),
    fens,
    turn,
    check: chess.inCheck() ? kingOf(chess, chess.turn()) : null,
    legal: legal.map(({ lan }) => lan),
    repeating: legal.filter(({ after }) => seen.has(positionIn(after))).map(({ lan }) => lan),
    outcome,
  };
}

const CASTLING_NEEDS: Record<string, string[]> = {
  K: ["wke1", "wrh1"],
  Q: ["wke1", "wra1"],
  k: ["bke8", "brh8"],
  q: ["bke8", "bra8"],
};

export type PositionFault = "syntax" | "castling" | "en_passant" | "waiting_in_check";

/** Why a FEN cannot be played from. chess.js itself finds only the first kind. */
export function positionFault(fen: string): PositionFault | undefined {
  if (!/^(\S+ ){4}\d{1,4} \d{1,4}$/.test(fen) || !validateFen(fen).ok) return "syntax";
  const chess = new Chess(fen);
  const [mover, waiting] = chess.turn() === "w" ? (["w", "b"] as const) : (["b", "w"] as const);
  const [, , rights = "", passed = "-"] = fen.split(" ");
  const standing = chess
    .board()
    .flatMap((rank) => rank.flatMap((piece) => (piece ? piece.color + piece.type + piece.square : [])));
  if (!/^(-|K?Q?k?q?)$/.test(rights)) return "castling";
  if ([...rights].some((right) => CASTLING_NEEDS[right]?.some((need) => !standing.includes(need))))
    return "castling";
  const passer = `${waiting}p${passed[0]}${mover === "w" ? 5 : 4}`;
  if (passed !== "-" && (!standing.includes(passer) || chess.get(passed as Square))) return "en_passant";
  if (chess.isAttacked(kingOf(chess, waiting), mover)) return "waiting_in_check";
}
