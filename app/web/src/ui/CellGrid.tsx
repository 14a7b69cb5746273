// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be relied on to keep its cells square.
// biome-ignore-all lint/a11y/useFocusableInteractive: only the cells of a grid take the focus.
import type { ComponentChildren, HTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { moveInGrid } from "./moveInGrid";

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children" | "role" | "size"> {
  /** Its cells to a side. */
  size: number;
  /** Tells a screen reader which keys do what. */
  help?: string;
  /** Draws a `gridcell`. One has a `tabIndex` of 0, and the others -1. */
  children: (column: number, row: number) => ComponentChildren;
}

/** A square board for the keyboard and the screen reader. */
export function CellGrid({ size, help, children, ...attributes }: Props) {
  const helpId = useId();
  const lines = [...Array(size).keys()];
  return (
    <>
      <div
        role="grid"
        aria-describedby={help && helpId}
        onKeyDown={(event) => moveInGrid(event, size)}
        {...attributes}
      >
        {lines.map((row) => (
          <div key={row} role="row">
            {lines.map((column) => children(column, row))}
          </div>
        ))}
      </div>
      <p id={helpId} hidden>
        {help}
      </p>
    </>
  );
}
