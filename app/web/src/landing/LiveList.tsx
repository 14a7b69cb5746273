import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { get } from "../api/http";
import { pauseForBusyServer } from "../api/retry";
import type { Pagination } from "../api/types";
import { dozing } from "../browser/attention";
import { onWake } from "../browser/wake";
import { t } from "../text";
import { Button } from "../ui/Button";
import { useLimitScreen } from "../ui/LimitScreen";
import { Loading } from "../ui/Loading";
import { PageTurner } from "../ui/PageTurner";

const RESTART_POLL_MS = 3000;

interface Listing<Item> {
  items: Item[];
  pagination: Pagination;
}

interface Props<Item> {
  path: string;
  /** Empty for every game. Another game needs another list, by its `key`. */
  game: string;
  pageSize: number;
  refreshMs: number;
  empty: string;
  unavailable: string;
  /** A limit that stops this list stops the whole site, and this list finds out when it is over. */
  sentinel?: boolean;
  children: (items: Item[]) => ComponentChildren;
}

function Blank({ text, action, onClick }: { text: string; action: string; onClick?: () => void }) {
  return (
    <div class="blank stack">
      <p>{text}</p>
      <Button look="small" onClick={onClick}>
        {action}
      </Button>
    </div>
  );
}

/** A public, paged list that keeps itself fresh. */
export function LiveList<Item>(props: Props<Item>) {
  const { path, game, pageSize, refreshMs, empty, unavailable, sentinel, children } = props;
  const [page, setPage] = useState(1);
  const [retries, setRetries] = useState(0);
  const [listing, setListing] = useState<Listing<Item> | "loading" | ApiError>("loading");
  const paused = dozing.value;
  useLimitScreen(sentinel && listing);

  useEffect(() => {
    if (paused) return;
    let wanted = true;
    let refusals = 0;
    let soon: number | undefined;
    async function load() {
      const fresh = await get<Listing<Item>>(`${path}?game=${game}&page=${page}&limit=${pageSize}`).catch(
        (error: ApiError) => error,
      );
      if (!wanted) return;
      clearTimeout(soon);
      if (!(fresh instanceof ApiError)) refusals = 0;
      else if (fresh.details.reason === "restarting") soon = window.setTimeout(load, RESTART_POLL_MS);
      else if (sentinel && fresh.limit) soon = window.setTimeout(load, pauseForBusyServer(fresh, refusals++));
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
  }, [page, retries, paused]);

  function retry() {
    setListing("loading");
    setRetries(retries + 1);
  }

  // What it last showed would be stale. Any tap or scroll ends the pause, so the button needs no handler.
  if (paused) return <Blank text={t("list.paused")} action={t("list.resume")} />;
  if (listing === "loading") return <Loading />;
  if (listing instanceof ApiError) {
    if (listing.details.reason === "restarting") return <Loading error={listing} />;
    return <Blank text={unavailable} action={t("app.retry")} onClick={retry} />;
  }
  if (listing.items.length === 0) return <p class="blank">{empty}</p>;
  return (
    <>
      {children(listing.items)}
      <PageTurner page={page} pages={listing.pagination.totalPages} onTurn={setPage} />
    </>
  );
}
