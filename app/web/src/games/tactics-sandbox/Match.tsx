import { useEffect, useState } from "preact/hooks";
import { useAnnouncement } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Battle } from "../tactics/battle/Battle";
import { focusBoard } from "../tactics/battle/useFocusKept";
import { Phase } from "../tactics/Match";
import { Table } from "../tactics/table";
import { type Armed, useBench } from "./bench";
import { Drawer, type Tab } from "./Drawer";
import { showBoard } from "./scrolling";
import { t } from "./text";

function Hint({ words, onCancel }: { words: string; onCancel: () => void }) {
  useAnnouncement(words);
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === "Escape" && onCancel();
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);
  return (
    <div class="sandbox-hint">
      <p>{words}</p>
      <Button look="small" onClick={onCancel}>
        {t("cancel")}
      </Button>
    </div>
  );
}

function Example({ number }: { number: number }) {
  return (
    <section class="sandbox-example" aria-label={t("example")}>
      <strong>{t("example.number", { number })}</strong> {t.optional(`example.${number}.about`)}
    </section>
  );
}

export function Match() {
  const { game, example } = useBench();
  const [armed, setArmed] = useState<Armed | null>(null);
  const [tab, setTab] = useState<Tab>("add");
  const [unit, setUnit] = useState<number | null>(null);
  useEffect(showBoard, [example, game.phase]);

  function arm(next: Armed) {
    setArmed(next);
    showBoard();
    focusBoard();
  }

  function onCell(cell: number) {
    setArmed(null);
    armed?.tap(cell);
    const tapped = game.units.find((each) => each.cell === cell);
    if (tapped) setUnit(tapped.id);
    return armed !== null;
  }

  const drawer = <Drawer tab={tab} onTab={setTab} unit={unit} onUnit={setUnit} arm={arm} />;
  const onBoard = ["placement", "battle", "ended"].includes(game.phase);
  return (
    <Table game={game} near={0} names={[t("side.0"), t("side.1")]}>
      {example !== null && <Example number={example} />}
      {onBoard ? (
        <Battle
          onCell={onCell}
          note={() => armed && <Hint words={armed.hint} onCancel={() => setArmed(null)} />}
          ways={<p>{t("ended")}</p>}
        >
          {drawer}
        </Battle>
      ) : (
        <>
          <Phase key={game.seat} />
          <div class="tac">{drawer}</div>
        </>
      )}
    </Table>
  );
}
