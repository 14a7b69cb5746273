import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Heading } from "../../../../ui/Heading";
import { t as chess } from "../../text";
import { NewRelease } from "../pwa/Notices";
import type { BadSave } from "../save/read";
import { freshSave, replaceSave } from "../save/store";
import { t } from "../text";
import { whyBad } from "../words";
import { Frame } from "./Frame";
import { DownloadSave, ImportSave } from "./SaveFile";

export function Damaged({ text, fault }: { text: string; fault: BadSave }) {
  const [asking, setAsking] = useState(false);
  return (
    <Frame home>
      <NewRelease />
      <div class="card stack">
        <Heading>{t("damaged.title")}</Heading>
        <p class="problem">{whyBad(fault)}</p>
        <p>{t("damaged.body")}</p>
        <DownloadSave text={text} label={t("damaged.download")} />
        <ImportSave />
        <Button look="small danger" onClick={() => setAsking(true)}>
          {t("damaged.restart")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t("damaged.restartTitle")}
          body={t("damaged.restartBody")}
          yes={t("damaged.restart")}
          no={chess("status.cancel")}
          onConfirm={() => replaceSave(freshSave())}
          onClose={() => setAsking(false)}
        />
      )}
    </Frame>
  );
}
