import { useState } from "preact/hooks";
import { t as platform } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Rules } from "./lore";
import { useTable } from "./table";
import { t } from "./text";

export function Tools() {
  const { game, act, busy } = useTable();
  const [open, setOpen] = useState<"rules" | "resign" | null>(null);
  const close = () => setOpen(null);
  const playing = game.seat !== null && !game.outcome;

  return (
    <div class="tac-tools button-row">
      <Button look="small" glyph="help" onClick={() => setOpen("rules")}>
        {platform("lobby.rules")}
      </Button>
      {playing && (
        <Button look="small" onClick={() => setOpen("resign")}>
          {t("resign")}
        </Button>
      )}
      {open === "rules" && (
        <Dialog title={platform("lobby.rules")} onClose={close}>
          <Rules />
        </Dialog>
      )}
      {open === "resign" && playing && (
        <Confirm
          title={t("resign.title")}
          body={t("resign.body")}
          yes={t("resign")}
          no={t("resign.no")}
          resting={busy}
          onConfirm={() => act({ type: "resign" })}
          onClose={close}
        />
      )}
    </div>
  );
}
