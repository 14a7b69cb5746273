import { useState } from "preact/hooks";
import type { ApiError } from "../../../api/errors";
import { downloadJson } from "../../../browser/download";
import { Button } from "../../../ui/Button";
import { FileButton } from "../../../ui/FileButton";
import { showToast } from "../../../ui/Toast";
import { useBench, whyRefused } from "../bench";
import { readSaved } from "../file";
import { showBoard } from "../scrolling";
import { t } from "../text";

export function Files({ mostBytes }: { mostBytes: number }) {
  const { saved, use } = useBench();
  /** A fault in a file is named in English, as are its fields. */
  const [problem, setProblem] = useState<{ why: string; fault?: string } | null>(null);

  const refused = (error: ApiError) =>
    setProblem({ why: whyRefused(error), fault: error.details.reason === "impossible" ? error.message : "" });

  async function open(file: File) {
    const read = await readSaved(file, mostBytes);
    if ("fault" in read)
      return setProblem({ why: t(`file.${read.fault}`, { size: mostBytes / 1024 }), fault: read.detail });
    setProblem(null);
    if (await use({ type: "import", ...read }, refused)) {
      showToast(t("file.imported"));
      showBoard();
    }
  }

  return (
    <>
      <p>{t("file.help")}</p>
      <div class="sandbox-pair">
        <Button look="small" onClick={() => downloadJson("tactics-state.json", saved)}>
          {t("file.export")}
        </Button>
        <FileButton look="small" accept=".json,application/json" onChoose={open}>
          {t("file.import")}
        </FileButton>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {t("file.refused")} {problem.why}{" "}
          {problem.fault && (
            <small class="sandbox-fault" lang="en">
              {problem.fault}
            </small>
          )}
        </p>
      )}
    </>
  );
}
