import { get } from "../api/http";
import type { MatchRecord, ReplayPosition, View } from "../api/types";
import { t as history } from "../history/text";
import type { RoomHandle } from "../room/context";
import { stillRoom } from "../room/still";

/** Someone who has deleted their account comes with no name. */
const named = (view: View): View => ({
  ...view,
  players: view.players.map((each) => ({ ...each, alias: each.alias || history("player.deleted") })),
});

export function roomAt(match: MatchRecord, view: View): RoomHandle {
  const lastPosition = () =>
    get<ReplayPosition>(`/matches/${match.id}/replay?revision=${match.finalRevision}`);
  return stillRoom(named(view), {
    seat: match.seat,
    startedAt: match.finishedAt - (match.durationMs ?? 0),
    ending: async () => named(view.result ? view : (await lastPosition()).view),
  });
}
