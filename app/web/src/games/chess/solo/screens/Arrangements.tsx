import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { Form } from "../../../../ui/Form";
import { showToast } from "../../../../ui/Toast";
import { changeArmy } from "../play";
import { LONGEST_NAME, MOST_ARRANGEMENTS, type Save, tidyName } from "../save/format";
import { save, update } from "../save/store";
import { t } from "../text";

const without = ({ arrangements }: Save, name: string) => arrangements.filter((each) => each.name !== name);

const forget = (name: string) => update((current) => ({ ...current, arrangements: without(current, name) }));

export function Arrangements() {
  const [typed, setTyped] = useState("");
  const { arrangements, army: shown } = save.value;
  const name = tidyName(typed.slice(0, LONGEST_NAME));

  function keep() {
    if (!name) return;
    update((current) => {
      const others = without(current, name);
      const full = others.length >= MOST_ARRANGEMENTS;
      showToast(t(full ? "arrangements.full" : "arrangements.saved"));
      return full ? current : { ...current, arrangements: [...others, { name, army: current.army }] };
    });
    setTyped("");
  }

  return (
    <section class="card stack tight">
      <h2>{t("arrangements.title")}</h2>
      {arrangements.map((each) => (
        <div key={each.name} class="solo-arrangement">
          <Button
            look="small"
            glyph={each.army === shown ? "check" : undefined}
            aria-label={t("arrangements.load", each)}
            aria-pressed={each.army === shown}
            onClick={() => changeArmy(each.army)}
          >
            <bdi>{each.name}</bdi>
          </Button>
          <Button
            look="round"
            glyph="cross"
            aria-label={t("arrangements.delete", each)}
            onClick={() => forget(each.name)}
          />
        </div>
      ))}
      <Form class="field-row" onSubmit={keep}>
        <input
          aria-label={t("arrangements.name")}
          placeholder={t("arrangements.name")}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          dir="auto"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" look="small go" resting={!name}>
          {t(arrangements.some((each) => each.name === name) ? "save.replace" : "arrangements.save")}
        </Button>
      </Form>
    </section>
  );
}
