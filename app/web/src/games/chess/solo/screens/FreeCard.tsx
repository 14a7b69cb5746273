import { useState } from "preact/hooks";
import { formatRating } from "../../../../text/formats";
import { Button } from "../../../../ui/Button";
import { Choices } from "../../../../ui/Choices";
import { Confirm } from "../../../../ui/Confirm";
import { t as chess } from "../../text";
import { startFreeGame } from "../play";
import { show } from "../route";
import { isUnfinished } from "../rules/game";
import { RANKS, type Rank } from "../rules/ranks";
import { changeSettings, save } from "../save/store";
import { t } from "../text";
import { rankName, replacingFreeGame } from "../words";

export function FreeCard() {
  const [asking, setAsking] = useState(false);
  const { settings, games } = save.value;
  const unfinished = isUnfinished(games.free);
  return (
    <section class="card stack">
      <div>
        <h2>{t("free.title")}</h2>
        <small>{t("free.help")}</small>
      </div>
      <label>
        {t("free.difficulty")}
        <select
          value={settings.rank}
          onChange={(event) => changeSettings({ rank: event.currentTarget.value as Rank["id"] })}
        >
          {RANKS.map(({ id, from }) => (
            <option key={id} value={id}>
              {rankName(from)} · {formatRating(from)}
            </option>
          ))}
        </select>
      </label>
      <Choices
        legend={t("free.colour")}
        name="side"
        options={["white", "random", "black"]}
        chosen={settings.side}
        onChoose={(side) => changeSettings({ side })}
      >
        {(side) => (side === "random" ? t("free.random") : chess(`side.${side}`))}
      </Choices>
      <div class="button-row">
        {unfinished && (
          <Button look="go" onClick={() => show("free")}>
            {t("continue")}
          </Button>
        )}
        <Button look={unfinished ? "" : "go"} onClick={unfinished ? () => setAsking(true) : startFreeGame}>
          {t("free.new")}
        </Button>
      </div>
      <Button glyph="eye" onClick={() => show("watch")}>
        {t("watch.title")}
      </Button>
      {asking && (
        <Confirm {...replacingFreeGame()} onConfirm={startFreeGame} onClose={() => setAsking(false)} />
      )}
    </section>
  );
}
