import { useLayoutEffect, useRef } from "preact/hooks";

export const focusBoard = () =>
  document.querySelector<HTMLElement>('.tac-cell[tabindex="0"]')?.focus({ preventScroll: true });

/** When the button with the focus is drawn no more, the focus goes to the board, and not to the page's top. */
export function useFocusKept() {
  const screen = useRef<HTMLDivElement>(null);
  const held = screen.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!held || document.activeElement !== document.body) return;
    const next = screen.current?.querySelector<HTMLElement>(".button.go");
    if (next) next.focus({ preventScroll: true });
    else focusBoard();
  });
  return screen;
}
