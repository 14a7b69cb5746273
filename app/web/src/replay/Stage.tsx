import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MatchRecord, View } from "../api/types";
import { useGameClient } from "../games/registry";
import { Pending } from "../history/Pending";
import { RoomContext } from "../room/context";
import { Screen } from "../room/Screen";
import { useLimitScreen } from "../ui/LimitScreen";
import { Quiet } from "../ui/quiet";
import { roomAt } from "./room";
import { t } from "./text";
import { keepKeys } from "./useKeys";
import type { Playhead } from "./usePlayhead";

const Alert = ({ text }: { text: string }) => (
  <p class="problem" role="alert">
    {text}
  </p>
);

/** The game's own screens. One that crashes spoils only this position. */
function Board({ match, view }: { match: MatchRecord; view: View }) {
  const [crash, retry] = useErrorBoundary((error) => reportError(error));
  useLayoutEffect(() => crash && retry(), [view]);
  const room = useMemo(() => roomAt(match, view), [match, view]);
  if (crash) return <Alert text={t("crashed")} />;
  return (
    <Quiet.Provider value={true}>
      <RoomContext.Provider value={room}>
        <Screen />
      </RoomContext.Provider>
    </Quiet.Provider>
  );
}

/** The position that is wanted. Until it has come the one before is kept, out of sight, with what was set in it. */
export function Stage({ match, playhead }: { match: MatchRecord; playhead: Playhead }) {
  const { revision, position, last, error } = playhead;
  const drawn = useRef(position);
  drawn.current = position ?? drawn.current;
  useLimitScreen(error);
  // Now, so that the game's screens load beside the first positions.
  useGameClient(match.gameId);
  return (
    <div class="room replay-stage">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="scroller" aria-label={t("board")} tabIndex={0} onMouseDown={keepKeys}>
        <div class="column" hidden={!position}>
          {drawn.current && <Board match={match} view={drawn.current.view} />}
        </div>
        {!position && (
          <div class="column replay-gap">
            {revision === null ? <Alert text={t("noSuchStep", { last })} /> : <Pending {...playhead} />}
          </div>
        )}
      </section>
    </div>
  );
}
