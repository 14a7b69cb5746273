// biome-ignore-all lint/a11y/useSemanticElements: see CellGrid.
import { useState } from "preact/hooks";
import { CellGrid } from "../../../ui/CellGrid";
import { Icon } from "../art";
import type { Aim } from "../battle/useAim";
import { useTable } from "../table";
import { t } from "../text";
import { cellAt, cellName, columnName, rowName, SIZE } from "./cells";
import { describeCell, markersOn, unitOn } from "./contents";

const LAST = SIZE - 1;
/** Markers that colour the ground. Any other is an object that stands on it. */
const GROUND: string[] = ["grove", "crater"];

export function Cells({ aim, onTap }: { aim: Aim; onTap: (cell: number) => void }) {
  const table = useTable();
  const { game, near } = table;
  const [focused, setFocused] = useState<number | null>(null);
  const activeCell = game.active === null ? null : table.unit(game.active).cell;
  const cursor = focused ?? activeCell ?? cellAt(LAST / 2, LAST, near);

  function onKeyDown(event: KeyboardEvent, cell: number) {
    if (event.key === "Enter" || event.key === " ") onTap(cell);
    else if (event.key === "Escape") aim.cancel();
    else return;
    event.preventDefault();
  }

  function square(x: number, y: number) {
    const cell = cellAt(x, y, near);
    const markers = markersOn(game, cell);
    const tone = aim.options.find(({ cells }) => cells.includes(cell))?.ask.tone;
    const covered = aim.picked?.ask.tone !== "move" && aim.picked?.area.includes(cell);
    const looks = [
      (x + y) % 2 ? "dark" : "light",
      ...markers.map(({ kind }) => kind).filter((kind) => GROUND.includes(kind)),
      tone && `offered ${tone}`,
      unitOn(game, cell) && "occupied",
      covered && "covered",
    ];
    const words = [
      ...describeCell(table, aim, cell),
      tone && t(`cell.${tone}`),
      covered && t("cell.covered"),
    ];
    return (
      <div
        key={cell}
        role="gridcell"
        class={["tac-cell", ...looks].filter(Boolean).join(" ")}
        data-cell={cellName(cell)}
        data-column={y === LAST ? columnName(cell) : undefined}
        data-row={x === 0 ? rowName(cell) : undefined}
        aria-label={words.filter(Boolean).join(", ")}
        aria-selected={!!aim.picked?.cells.includes(cell)}
        tabIndex={cell === cursor ? 0 : -1}
        onFocus={() => setFocused(cell)}
        onBlur={() => setFocused(null)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        onClick={() => onTap(cell)}
      >
        {markers
          .filter(({ kind }) => !GROUND.includes(kind))
          .map(({ kind, secret, seat }, index) => (
            <span key={index} class={`tac-marker ${table.sideOf(seat ?? near)}${secret ? " secret" : ""}`}>
              <Icon name={kind} />
            </span>
          ))}
        <i />
      </div>
    );
  }

  return (
    <CellGrid size={SIZE} class="tac-cells" aria-label={t("board")} help={t("board.help")}>
      {square}
    </CellGrid>
  );
}
