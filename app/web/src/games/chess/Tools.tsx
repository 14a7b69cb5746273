import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { showToast } from "../../ui/Toast";
import { Export } from "./Export";
import { ViewTools } from "./looks/ViewTools";
import { Tool } from "./Tool";
import { TypedMove } from "./TypedMove";
import { t } from "./text";
import { useChess } from "./useChess";
import { resigning } from "./words";

const QUESTIONS = {
  resign: resigning(),
  offer_draw: {
    title: t("draw.offerTitle"),
    body: t("draw.offerBody"),
    yes: t("draw.offerConfirm"),
    no: t("confirm.cancel"),
    look: "go",
  },
};

export function Tools({ onFlip, onTyped }: { onFlip: () => void; onTyped: () => void }) {
  const { game, mine, act, pending } = useChess();
  const { may } = game;
  const [open, setOpen] = useState<keyof typeof QUESTIONS | "pgn" | null>(null);
  const [typing, setTyping] = useState(false);
  const close = () => setOpen(null);
  const mayDraw = may?.offerDraw || may?.answerDraw;

  function draw() {
    if (mayDraw) setOpen("offer_draw");
    else showToast(t(game.drawOffer === mine ? "draw.youOffered" : "refusal.offer_too_soon"));
  }

  return (
    <div class="chess-tools stack tight">
      {may && typing && <TypedMove onPlayed={onTyped} />}
      <fieldset aria-label={t("tool.all")}>
        {may?.abort && (
          <Tool icon="stop" busy={pending?.type === "abort"} onClick={() => act({ type: "abort" })}>
            {t("tool.abort")}
          </Tool>
        )}
        {may && !may.abort && (
          <Tool icon="flag" busy={pending?.type === "resign"} onClick={() => setOpen("resign")}>
            {t("tool.resign")}
          </Tool>
        )}
        {may && (
          <>
            <Tool icon="equal" busy={pending?.type === "offer_draw"} onClick={draw}>
              {t("draw.offer")}
            </Tool>
            <Tool icon="keyboard" aria-expanded={typing} onClick={() => setTyping(!typing)}>
              {t("tool.type")}
            </Tool>
          </>
        )}
        <Tool icon="flip" onClick={onFlip}>
          {t("tool.flip")}
        </Tool>
        <ViewTools />
        <Tool icon="download" onClick={() => setOpen("pgn")}>
          {t("tool.pgn")}
        </Tool>
      </fieldset>
      {open === "pgn" ? (
        <Export onClose={close} />
      ) : (
        open && may && <Confirm {...QUESTIONS[open]} onConfirm={() => act({ type: open })} onClose={close} />
      )}
    </div>
  );
}
