import type { ChessOutcome } from "../../api/types";
import type { Ending } from "../registry";
import { opposite, type Side } from "./board/position";
import { t } from "./text";

/** What the rules announce. A claim of a draw may come with a move. */
interface Announced {
  type: string;
  san?: string;
  number?: number;
  colour?: Side;
}

export function describeAction(action: unknown): string {
  const { type, san, number, colour } = action as Announced;
  const move = san && number && colour && `${t(`moves.${colour}`, { number })} ${san}`;
  return [move, t.optional(`did.${type}`)].filter(Boolean).join(" · ");
}

export const describeEnding = ({ reason, drawn }: Ending) =>
  drawn ? t.optional(`drawn.${reason}`) : (t.optional(`ended.${reason}`) ?? t.optional(`won.${reason}`));

export const whyEnded = ({ reason, winner }: ChessOutcome) =>
  winner
    ? t.optional(`won.${reason}`, { side: t(`side.${opposite(winner)}`) })
    : t.optional(`drawn.${reason}`);

export const printedScore = (score: string) => score.replaceAll("1/2", "½").replace("-", "–");

export const resigning = () => ({
  title: t("resign.title"),
  body: t("resign.body"),
  yes: t("tool.resign"),
  no: t("confirm.cancel"),
});
