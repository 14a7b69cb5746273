import "./files.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { FileButton } from "../../../ui/FileButton";
import { Heading } from "../../../ui/Heading";
import { startFromFen } from "../solo/play";
import { isUnfinished } from "../solo/rules/game";
import { save } from "../solo/save/store";
import { Frame } from "../solo/screens/Frame";
import { t as solo } from "../solo/text";
import { replacingFreeGame } from "../solo/words";
import { decode } from "./decode";
import { looksLikeFen, readFen } from "./fen";
import { takeHandedOver } from "./handOver";
import { checkSize } from "./refusal";
import { scan } from "./scan";
import { openGames } from "./store";
import { t } from "./text";
import { whyRefused } from "./words";

async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

export function Import() {
  const pasted = useRef<HTMLTextAreaElement>(null);
  const [reading, setReading] = useState(false);
  const [problem, setProblem] = useState("");
  const [waitingFen, setWaitingFen] = useState("");

  async function open(source: string | File) {
    setProblem("");
    setReading(true);
    try {
      const text = typeof source === "string" ? source : await textOf(source);
      if (!looksLikeFen(text)) {
        const games = await scan(text);
        const stillHere = pasted.current;
        if (stillHere) openGames(games);
      } else if (isUnfinished(save.value.games.free)) setWaitingFen(readFen(text));
      else startFromFen(readFen(text));
    } catch (error) {
      setProblem(whyRefused(error));
    }
    setReading(false);
  }

  useEffect(() => {
    const pgn = takeHandedOver();
    if (pgn) void open(pgn);
  }, []);

  return (
    <Frame>
      <Heading look="centred">{t("title")}</Heading>
      <section class="card stack">
        <p>{t("help")}</p>
        <label>
          {t("paste")}
          <textarea
            ref={pasted}
            class="pgn pasted"
            rows={8}
            dir="ltr"
            spellcheck={false}
            autocapitalize="off"
          />
        </label>
        {problem && (
          <p class="problem refused" role="alert">
            {problem} {solo("bad.unchanged")}
          </p>
        )}
        <div class="button-row">
          <FileButton resting={reading} onChoose={open}>
            {t("choose")}
          </FileButton>
          <Button look="go" resting={reading} onClick={() => open(pasted.current?.value ?? "")}>
            {t(reading ? "reading" : "open")}
          </Button>
        </div>
      </section>
      {waitingFen && (
        <Confirm
          {...replacingFreeGame()}
          onConfirm={() => startFromFen(waitingFen)}
          onClose={() => setWaitingFen("")}
        />
      )}
    </Frame>
  );
}
