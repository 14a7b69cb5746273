import type { Pagination } from "../api/types";
import { navigate } from "../browser/router";
import { PageTurner } from "../ui/PageTurner";
import { changedUrl } from "./addresses";

/** Turns the pages of a list by the address, so that the back button turns them too. */
export function Pager({ page, totalPages: pages }: Pagination) {
  function turnTo(to: number) {
    // The list is about to be replaced, and the keyboard and the eye should start again at its top.
    const list = document.querySelector<HTMLElement>("[data-paged]");
    list?.focus({ preventScroll: true });
    navigate(changedUrl({ page: to > 1 ? to : null }), { scroll: false });
    list?.scrollIntoView();
  }

  return <PageTurner page={page} pages={pages} onTurn={turnTo} />;
}
