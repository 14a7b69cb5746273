import type { ApiError } from "../../api/errors";
import type { Protocol, TacticsSandboxReference, TacticsSandboxView } from "../../api/types";
import { useRoom } from "../../room/context";
import { explainInFull } from "../../text";
import { showToast } from "../../ui/Toast";
import { useReference } from "../sheet";
import { t } from "./text";

export type Tool = Protocol["tacticsTool"];

/** What the next tap on the board will do, in place of playing. */
export interface Armed {
  hint: string;
  tap: (cell: number) => void;
}

export interface ToolProps {
  lists: TacticsSandboxReference;
  arm: (armed: Armed) => void;
}

export const useLists = () => useReference<TacticsSandboxReference>("tactics-sandbox");

export const whyRefused = (error: ApiError) =>
  t.optional(`reason.${error.details.reason}`) ?? explainInFull(error);

const toast = (error: ApiError) => showToast(whyRefused(error));

export function useBench() {
  const room = useRoom();
  return {
    ...(room.view.game as TacticsSandboxView),
    /** Gives whether it was done. */
    async use(action: Tool, onRefusal: (error: ApiError) => void = toast) {
      // Ids move up after a removal, so a double tap would take two.
      const repeated = (action.type === "remove" || action.type === "lift") && room.pending("act");
      return !repeated && (await room.send({ type: "act", action }, { onRefusal })) !== null;
    },
  };
}
