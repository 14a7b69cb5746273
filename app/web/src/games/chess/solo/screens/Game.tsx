import { useState } from "preact/hooks";
import { announce } from "../../../../ui/Announcer";
import { Confirm } from "../../../../ui/Confirm";
import { Tool } from "../../Tool";
import { t as chess } from "../../text";
import { resigning } from "../../words";
import { changeGame } from "../play";
import { lineOf, ownPlies, undone } from "../rules/game";
import { eraAt } from "../rules/rating";
import type { Mode, SoloGame } from "../save/format";
import { save } from "../save/store";
import { t } from "../text";
import { useComputer } from "../useComputer";
import { Frame } from "./Frame";
import { Start } from "./Start";
import { computerSeat, playerSeat } from "./seats";
import { Table } from "./Table";
import { Verdict } from "./Verdict";

const SHORTEST_REPLY_MS = 300;

function Playing({ mode, game }: { mode: Mode; game: SoloGame }) {
  const [asking, setAsking] = useState(false);
  const line = lineOf(game);
  const { outcome } = line;
  const rated = mode === "journey";
  const myTurn = line.turn === game.side;
  const change = (next: SoloGame) => changeGame(mode, game, next);
  const onMove = (move: string) => change({ ...game, moves: [...game.moves, move] });
  useComputer(myTurn || outcome ? null : { line, elo: game.elo, pauseMs: SHORTEST_REPLY_MS, onMove });

  function undo() {
    change(game.resigned ? { ...game, resigned: false } : undone(game));
    announce(t("game.undone"));
  }

  const [player, computer] = [playerSeat(rated ? save.value.rating : undefined), computerSeat(game.elo)];
  const tools = (
    <>
      {!(rated && outcome) && (
        <Tool icon="undo" resting={ownPlies(game).length === 0 && !game.resigned} onClick={undo}>
          {t("game.undo")}
        </Tool>
      )}
      {!outcome && (
        <Tool icon="flag" onClick={() => setAsking(true)}>
          {chess("tool.resign")}
        </Tool>
      )}
    </>
  );
  return (
    <>
      <Table
        line={line}
        seats={
          game.side === "white" ? { white: player, black: computer } : { white: computer, black: player }
        }
        player={{ side: game.side, onMove }}
        era={rated ? eraAt(save.value.rating) : undefined}
        tools={tools}
      >
        {outcome ? (
          <Verdict mode={mode} game={game} outcome={outcome} />
        ) : (
          <div class={myTurn ? "chess-line status mine" : "chess-line status"}>
            <p>{myTurn ? chess(line.check ? "status.yourCheck" : "status.yourMove") : t("game.thinking")}</p>
          </div>
        )}
      </Table>
      {asking && !outcome && (
        <Confirm
          {...resigning()}
          onConfirm={() => change({ ...game, resigned: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Game({ mode }: { mode: Mode }) {
  const game = save.value.games[mode];
  if (!game) return <Start />;
  return (
    <Frame>
      <Playing key={game.side + game.start} mode={mode} game={game} />
    </Frame>
  );
}
