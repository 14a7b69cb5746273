import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { get } from "../api/http";
import type { Pagination } from "../api/types";
import { onWake } from "../browser/wake";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Loading } from "../ui/Loading";
import { FEATURED_GAME } from "./featured";

const RESTART_POLL_MS = 3000;

interface Listing<Item> {
  items: Item[];
  pagination: Pagination;
}

interface Props<Item> {
  path: string;
  pageSize: number;
  refreshMs: number;
  empty: string;
  unavailable: string;
  children: (items: Item[]) => ComponentChildren;
}

/** A public, paged list that keeps itself fresh. */
export function LiveList<Item>({ path, pageSize, refreshMs, empty, unavailable, children }: Props<Item>) {
  const [page, setPage] = useState(1);
  const [retries, setRetries] = useState(0);
  const [listing, setListing] = useState<Listing<Item> | "loading" | ApiError>("loading");

  useEffect(() => {
    let wanted = true;
    let soon: number | undefined;
    async function load() {
      const fresh = await get<Listing<Item>>(
        `${path}?game=${FEATURED_GAME}&page=${page}&limit=${pageSize}`,
      ).catch((error: ApiError) => error);
      if (!wanted) return;
      clearTimeout(soon);
      if (fresh instanceof ApiError && fresh.details.reason === "restarting")
        soon = window.setTimeout(load, RESTART_POLL_MS);
      // The list has shrunk from under this page.
      if ("items" in fresh && fresh.items.length === 0 && page > 1) setPage(page - 1);
      else setListing(fresh);
    }
    load();
    const timer = setInterval(() => document.hidden || load(), refreshMs);
    const stopWaking = onWake(load);
    return () => {
      wanted = false;
      clearTimeout(soon);
      clearInterval(timer);
      stopWaking();
    };
  }, [page, retries]);

  function retry() {
    setListing("loading");
    setRetries(retries + 1);
  }

  if (listing === "loading") return <Loading />;
  if (listing instanceof ApiError) {
    if (listing.details.reason === "restarting") return <Loading error={listing} />;
    return (
      <div class="blank stack">
        <p>{unavailable}</p>
        <Button look="small" onClick={retry}>
          {t("app.retry")}
        </Button>
      </div>
    );
  }
  if (listing.items.length === 0) return <p class="blank">{empty}</p>;
  const pages = listing.pagination.totalPages;
  return (
    <>
      {children(listing.items)}
      {pages > 1 && (
        <div class="spread">
          <Button
            look="round"
            glyph="back"
            aria-label={t("list.previous")}
            resting={page === 1}
            onClick={() => setPage(page - 1)}
          />
          <small>{t("list.page", { page, pages })}</small>
          <Button
            look="round"
            glyph="forward"
            aria-label={t("list.next")}
            resting={page >= pages}
            onClick={() => setPage(page + 1)}
          />
        </div>
      )}
    </>
  );
}
