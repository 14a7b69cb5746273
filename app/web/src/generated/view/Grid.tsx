import { useContext, useState } from "preact/hooks";
import { useRoom } from "../../room/context";
import { Avatar } from "../../ui/Avatar";
import { moveInGrid } from "../../ui/moveInGrid";
import { isBlank, isFields, keyOf } from "../json";
import { TapsContext } from "../moves/useTaps";
import { labelOf } from "../names";
import { t } from "../text";
import { inWords, playerIn } from "../words";
import { asGrid, type GridShape, holdsSeats } from "./shapes";
import { seatColour } from "./Token";

interface Props {
  name: string;
  list: unknown;
  shape: GridShape;
  before: unknown;
}

export function Grid({ name, list, shape, before }: Props) {
  const { players } = useRoom().view;
  const taps = useContext(TapsContext);
  const [focused, setFocused] = useState(0);
  const { cells, width } = shape;
  const seats = holdsSeats(name, shape, players);
  const earlier = asGrid(name, before)?.cells;

  function drawCell(cell: unknown, index: number) {
    const [row, column] = [Math.floor(index / width), index % width];
    const parts = isFields(cell) ? Object.entries(cell).filter(([, part]) => !isBlank(part)) : [];
    const owner = seats
      ? players[cell as number]
      : parts.map((part) => playerIn(...part, players)).find(Boolean);
    const rest = parts.filter((part) => !playerIn(...part, players)).map((part) => inWords(...part, players));
    const blank = seats || isBlank(cell) || cell === false;
    const text = isFields(cell)
      ? rest.join(" ")
      : cell === true
        ? "●"
        : blank
          ? ""
          : inWords("", cell, players);
    const content = [owner?.alias, text].filter(Boolean).join(" ") || t("grid.empty");
    const { picked, marked, onTap } =
      taps?.at(taps.spots.cell(list, index), taps.spots.column(list, column)) ?? {};
    const changed = earlier && keyOf(earlier[index]) !== keyOf(cell);
    return (
      <button
        key={index}
        type="button"
        class={`cell ${marked ? "marked" : ""} ${changed ? "changed" : ""} ${owner ? "owned" : ""} ${text.length > 2 ? "wordy" : ""}`}
        style={owner && { "--seat": seatColour(owner.seat) }}
        aria-label={t("grid.cell", { row: row + 1, column: column + 1, content })}
        aria-disabled={!onTap}
        aria-pressed={picked || undefined}
        tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
        onFocus={() => setFocused(index)}
        onClick={onTap}
      >
        {text || (owner && <Avatar icon={owner.icon} />)}
      </button>
    );
  }

  return (
    <div class="grid-frame">
      <fieldset
        class="grid"
        style={{ "--columns": width }}
        aria-label={labelOf(name)}
        onKeyDown={(event) => moveInGrid(event, width)}
      >
        {cells.map(drawCell)}
      </fieldset>
    </div>
  );
}
