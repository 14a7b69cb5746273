import { useState } from "preact/hooks";
import { download } from "../../../../browser/download";
import { formatRating } from "../../../../text/formats";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { FileButton } from "../../../../ui/FileButton";
import { showToast } from "../../../../ui/Toast";
import { decode } from "../../files/decode";
import { Icon } from "../../Icon";
import { t as chess } from "../../text";
import { BadSave, LARGEST_SAVE } from "../save/read";
import { prepareImport } from "../save/store";
import { t } from "../text";
import { whyBad } from "../words";

export function DownloadSave({ text, label }: { text: string; label: string }) {
  return (
    <Button look="small" onClick={() => download("parlour-chess.json", "application/json", text)}>
      <Icon name="download" />
      {label}
    </Button>
  );
}

export function ImportSave() {
  const [ready, setReady] = useState<ReturnType<typeof prepareImport> | null>(null);
  const [problem, setProblem] = useState("");

  async function read(file: File) {
    setProblem("");
    try {
      if (file.size > LARGEST_SAVE) throw new BadSave("too_large");
      setReady(prepareImport(decode(new Uint8Array(await file.arrayBuffer()))));
    } catch (fault) {
      setProblem(whyBad(fault instanceof BadSave ? fault : new BadSave("not_json")));
    }
  }

  function replace() {
    ready?.apply();
    showToast(t("save.imported"));
  }

  return (
    <>
      <FileButton look="small" glyph="share" accept=".json,application/json" onChoose={read}>
        {t("save.import")}
      </FileButton>
      {problem && (
        <p class="problem" role="alert">
          {problem} {t("bad.unchanged")}
        </p>
      )}
      {ready && (
        <Confirm
          title={t("save.replaceTitle")}
          body={t("save.replaceBody", { rating: formatRating(ready.next.rating), wins: ready.next.wins })}
          yes={t("save.replace")}
          no={chess("status.cancel")}
          onConfirm={replace}
          onClose={() => setReady(null)}
        />
      )}
    </>
  );
}
