import { useState } from "preact/hooks";
import { useGameClient } from "../games/registry";
import { t as ratings } from "../ratings/text";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Glyph } from "../ui/Glyph";
import { Link } from "../ui/Link";
import { useRoom } from "./context";

export function LeaveButton() {
  const room = useRoom();
  const [asking, setAsking] = useState(false);
  const { gameId, phase, rated, you } = room.view;
  const game = useGameClient(gameId);
  const keepsSeat = room.view.correspondence && you.role === "player";
  const committed = you.role === "player" && (phase === "countdown" || phase === "playing");
  const warning = committed && phase === "playing" && game?.leaveWarning?.(room.view);
  const leaving = !!room.pending("leave");

  return (
    <div class="ways-out">
      {keepsSeat && (
        <Link href="/" class="button small">
          <Glyph name="home" />
          {t("room.home")}
        </Link>
      )}
      <Button
        look={keepsSeat ? "quiet" : "small"}
        glyph={keepsSeat ? undefined : "back"}
        busy={leaving}
        onClick={() => setAsking(true)}
      >
        {t("room.leave")}
      </Button>
      {asking && (
        <Confirm
          title={t("room.leaveTitle")}
          body={warning || t(committed ? "room.leaveMatch" : "room.leaveLobby")}
          yes={t("room.leaveConfirm")}
          no={t("room.stay")}
          onConfirm={() => room.send({ type: "leave" })}
          onClose={() => setAsking(false)}
        >
          {rated && committed && phase === "playing" && <p class="strong">{ratings("rated.leave")}</p>}
          {keepsSeat && <p>{t("room.homeInstead")}</p>}
        </Confirm>
      )}
    </div>
  );
}
