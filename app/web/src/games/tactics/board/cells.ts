export const SIZE = 9;

const LAST_CELL = SIZE * SIZE - 1;

export const columnName = (cell: number) => "ABCDEFGHI".charAt(cell % SIZE);
export const rowName = (cell: number) => String(Math.floor(cell / SIZE));
export const cellName = (cell: number) => columnName(cell) + rowName(cell);

/** Seat 0's home is row 0, so its board is turned round. Turning twice gives the cell back. */
const turned = (cell: number, near: number) => (near === 0 ? LAST_CELL - cell : cell);

export const cellAt = (x: number, y: number, near: number) => turned(y * SIZE + x, near);

export function placeOf(cell: number, near: number) {
  const shown = turned(cell, near);
  return { x: shown % SIZE, y: Math.floor(shown / SIZE) };
}
