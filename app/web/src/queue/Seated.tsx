import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newId } from "../api/ids";
import { postCommand } from "../api/rooms";
import { roomUrl } from "../browser/router";
import { t as platform } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { useTask } from "../ui/useTask";
import { refreshSearch } from "./search";
import { t } from "./text";

/** The ways out for someone whose seat keeps them from queueing. */
export function Seated({ code }: { code: string }) {
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useTask();
  const note = useRef<HTMLDivElement>(null);
  // The button that brought this may be a screen further down.
  useLayoutEffect(() => note.current?.scrollIntoView({ block: "nearest" }), []);

  function leave() {
    const id = newId();
    // A refusal means that the seat has gone already.
    const send = () =>
      postCommand(code, { id, type: "leave" }).catch((failure) => {
        if (failure.passing) throw failure;
      });
    run(send, refreshSearch);
  }

  return (
    <div ref={note} class="note stack tight">
      <p role="alert">{t("seated.why")}</p>
      <Problem error={error} />
      <div class="button-row">
        <Link href={roomUrl(code)} class="button small go">
          {t("seated.back")}
        </Link>
        <Button look="small" busy={busy} onClick={() => setAsking(true)}>
          {t("seated.leave")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={platform("room.leaveTitle")}
          body={t("seated.warning")}
          yes={platform("room.leaveConfirm")}
          no={platform("room.stay")}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
