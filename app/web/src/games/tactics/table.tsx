import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { TacticsUnit, TacticsView } from "../../api/types";
import { useRoom } from "../../room/context";
import type { SeenLog } from "../../room/log";
import { useLog } from "../../room/useLog";
import { showToast } from "../../ui/Toast";
import type { Side } from "./art";
import { unitName } from "./names";
import { useNews } from "./news/useNews";
import { explain, t } from "./text";
import type { TacticsAction, TacticsEvent } from "./wire";

/** A match as one viewer has it: all that the screens know of the room behind them. */
export interface Seating {
  game: TacticsView;
  log: SeenLog<TacticsEvent>;
  /** The seat whose home is at the bottom, and whose pieces are blue. */
  near: number;
  /** The game is waiting for the viewer. */
  deciding: boolean;
  /** Changes whenever the game moves on. */
  decision: string;
  /** An action for this decision is on its way. */
  busy: boolean;
  act: (action: TacticsAction) => void;
  unit: (id: number) => TacticsUnit;
  sideOf: (seat: number) => Side;
  nameOfSeat: (seat: number) => string;
  /** A unit's name and whose it is, for where its colour cannot be seen. */
  labelOf: (unit: TacticsUnit) => string;
}

interface Props {
  game: TacticsView;
  /** These two are for a room whose players are not the game's seats. */
  near?: number;
  names?: string[];
  children: ComponentChildren;
}

const Context = createContext<Seating | null>(null);

export const useTable = () => useContext(Context) as Seating;

export function Table({ game, near: fixedNear, names, children }: Props) {
  const room = useRoom();
  const near = fixedNear ?? game.seat ?? room.replay?.seat ?? 0;
  const decision = `${game.prompt?.id} ${game.log.first + game.log.events.length}`;
  const answered = useRef(decision);
  // An action's effect may be pushed before its receipt, and then the next need not wait.
  const busy = !!room.pending("act") && answered.current === decision;
  const nameOfSeat = (seat: number) => names?.[seat] ?? room.view.players[seat]?.alias ?? "";
  const seating: Seating = {
    game,
    log: useLog(game.log),
    near,
    deciding: game.seat !== null && game.deciding.includes(game.seat),
    decision,
    busy,
    act(action) {
      if (busy) return;
      answered.current = decision;
      room.send({ type: "act", action }, { onRefusal: (error) => showToast(explain(error)) });
    },
    unit: (id) => game.units[id] as TacticsUnit,
    sideOf: (seat) => (seat === near ? "blue" : "red"),
    nameOfSeat,
    labelOf(unit) {
      const name = unitName(unit);
      if (names || game.seat === null) return t("unit.of", { unit: name, name: nameOfSeat(unit.seat) });
      return t(unit.seat === game.seat ? "unit.own" : "unit.enemy", { unit: name });
    },
  };
  useNews(seating);
  return <Context.Provider value={seating}>{children}</Context.Provider>;
}
