const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

const within = (line: number, lines: number) => Math.min(lines - 1, Math.max(0, line));

/** Handles a key for a grid whose cells each have a `tabIndex`. The focus stops at the edges. */
export function moveInGrid(event: KeyboardEvent, width: number): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const cells = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("[tabindex]")];
  const from = cells.indexOf(event.target as HTMLElement);
  const column = within((from % width) + step[0], width);
  const row = within(Math.floor(from / width) + step[1], Math.ceil(cells.length / width));
  cells[row * width + column]?.focus();
}
