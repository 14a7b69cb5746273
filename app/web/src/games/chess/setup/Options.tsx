import { useState } from "preact/hooks";
import type { ChessOptions } from "../../../api/types";
import { modeName } from "../../../text";
import { Choices } from "../../../ui/Choices";
import { VERBATIM } from "../../../ui/verbatim";
import { t } from "../text";
import { completed, controlName } from "./describe";

/** There is no room yet to say which mode each is in, so a test holds these to the server's rule. */
const PRESET_MODES = {
  "1+0": "bullet",
  "2+1": "bullet",
  "3+0": "blitz",
  "3+2": "blitz",
  "5+0": "blitz",
  "10+0": "rapid",
  "15+10": "rapid",
  "30+0": "rapid",
};
const PRESETS = Object.keys(PRESET_MODES) as (keyof typeof PRESET_MODES)[];
const OTHERS = ["custom", "days", "untimed"] as const;
const FIRST_DAYS = 3;

type Tile = (typeof PRESETS)[number] | (typeof OTHERS)[number];

const isOther = (tile: Tile): tile is (typeof OTHERS)[number] => !tile.includes("+");

function readPreset(preset: string) {
  const [minutes = 0, increment = 0] = preset.split("+").map(Number);
  return { minutes, increment };
}

function tileFor(options: ChessOptions): Tile {
  const { minutes, increment, days } = completed(options);
  if (minutes === null) return days ? "days" : "untimed";
  return PRESETS.find((preset) => preset === `${minutes}+${increment}`) ?? "custom";
}

function TileName({ tile }: { tile: Tile }) {
  if (isOther(tile)) return <span>{t(`form.${tile}`)}</span>;
  const { minutes, increment } = readPreset(tile);
  return (
    <span>
      {controlName(minutes, increment)} <small>{modeName(PRESET_MODES[tile])}</small>
    </span>
  );
}

interface AmountProps {
  label: string;
  first: number;
  min: number;
  max: number;
  step?: "any";
  onChange: (amount: number) => void;
}

/** It keeps its own text, which may be empty or half typed. What is out of range is passed on, to be refused. */
function Amount({ label, first, onChange, ...limits }: AmountProps) {
  const [defaultValue] = useState(first);
  return (
    <label>
      {label}
      <input
        type="number"
        inputMode={limits.step ? "decimal" : "numeric"}
        required
        defaultValue={defaultValue}
        onInput={({ currentTarget: field }) => onChange(field.valueAsNumber || 0)}
        {...limits}
      />
    </label>
  );
}

function help(options: ChessOptions): string {
  const { minutes, increment, days } = completed(options);
  if (minutes === null) return t(days !== null ? "form.helpDays" : "form.helpUntimed");
  const added = increment ? t("form.helpIncrement", { count: increment }) : "";
  return `${t("form.help", { count: minutes })} ${added}`;
}

export function Options({
  value,
  onChange,
}: {
  value: ChessOptions;
  onChange: (value: ChessOptions) => void;
}) {
  const [tile, setTile] = useState(tileFor(value));
  const { minutes, increment, days, fen } = completed(value);

  function choose(chosen: Tile) {
    setTile(chosen);
    if (chosen === "days") onChange({ days: FIRST_DAYS, fen });
    else if (chosen === "untimed") onChange({ minutes: null, fen });
    else if (chosen === "custom") onChange(minutes ? value : { fen });
    else onChange({ ...readPreset(chosen), fen });
  }

  const amount = (name: "minutes" | "increment" | "days") => (given: number) =>
    onChange({ ...value, [name]: given });

  return (
    <div class="stack tight chess-options">
      <Choices
        legend={t("form.time")}
        name="time"
        options={[...PRESETS, ...OTHERS]}
        chosen={tile}
        onChoose={choose}
      >
        {(each) => <TileName tile={each} />}
      </Choices>
      {tile === "custom" && minutes !== null && (
        <div class="amounts">
          <Amount
            label={t("form.minutes")}
            first={minutes}
            min={0.05}
            max={180}
            step="any"
            onChange={amount("minutes")}
          />
          <Amount
            label={t("form.increment")}
            first={increment}
            min={0}
            max={60}
            onChange={amount("increment")}
          />
        </div>
      )}
      {days !== null && (
        <Amount label={t("form.daysPerMove")} first={days} min={1} max={14} onChange={amount("days")} />
      )}
      <small>{help(value)}</small>
      <details>
        <summary>{t("form.position")}</summary>
        <input
          aria-label={t("form.fen")}
          placeholder={t("form.fen")}
          maxLength={120}
          autoCapitalize="off"
          value={fen ?? ""}
          onInput={({ currentTarget: field }) => onChange({ ...value, fen: field.value.trimStart() || null })}
          {...VERBATIM}
        />
      </details>
    </div>
  );
}
