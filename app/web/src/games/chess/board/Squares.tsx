// biome-ignore-all lint/a11y/useSemanticElements: see CellGrid.
import { useState } from "preact/hooks";
import { CellGrid } from "../../../ui/CellGrid";
import { figureName, t } from "../text";
import { origin, pieceOn, type Square, squareAt, target } from "./position";
import type { BoardProps } from "./props";
import type { useDrag } from "./useDrag";
import type { Hand } from "./useHand";

const MARKS = ["target", "check", "premove", "last"] as const;

const touches = (move: string | null, square: Square) =>
  !!move && [origin(move), target(move)].includes(square);

type Drag = ReturnType<typeof useDrag>;

interface Props {
  board: BoardProps;
  hand: Hand;
  /** Without handlers, pointers are left to whatever holds the grid. */
  drag: Pick<Drag, "isEcho"> & Partial<Pick<Drag, "handlers">>;
}

/** The squares and their marks, as a grid for the keyboard and the screen reader. */
export function Squares({ board, hand, drag }: Props) {
  const { near } = board;
  const [cursor, setCursor] = useState<Square>(near === "white" ? "e2" : "e7");

  function onKeyDown(event: KeyboardEvent, square: Square) {
    if (event.key === "Enter" && event.shiftKey) hand.putDown(square);
    else if (event.key === "Enter" || event.key === " ") hand.choose(square);
    else if (event.key === "Escape") hand.cancel();
    else return;
    event.preventDefault();
  }

  function cell(column: number, row: number) {
    const square = squareAt(column, row, near) as Square;
    const piece = pieceOn(board.pieces, square);
    const marked = {
      target: hand.targets.has(square),
      check: board.check === square,
      premove: touches(board.premove, square),
      last: touches(board.lastMove, square),
    };
    const marks = MARKS.filter((mark) => marked[mark]);
    const holds = piece ? (piece.side === board.hand ? "own" : "occupied") : "";
    const words = [square, piece && figureName(piece), ...marks.map((mark) => t(`square.${mark}`))];
    return (
      <div
        key={square}
        role="gridcell"
        class={["square", (column + row) % 2 ? "dark" : "light", holds, ...marks].join(" ")}
        data-square={square}
        data-file={row === 7 ? square[0] : undefined}
        data-rank={column === 0 ? square[1] : undefined}
        aria-label={words.filter(Boolean).join(", ")}
        aria-selected={square === hand.held?.square}
        tabIndex={square === cursor ? 0 : -1}
        onFocus={() => setCursor(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        onClick={(event) => drag.isEcho(event) || hand.choose(square)}
      >
        <i />
      </div>
    );
  }

  return (
    <CellGrid
      size={8}
      class={hand.held ? "squares holding" : "squares"}
      aria-label={t(`board.${near}`)}
      help={board.hand ? t("board.help") : undefined}
      {...drag.handlers}
    >
      {cell}
    </CellGrid>
  );
}
