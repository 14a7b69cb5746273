import { useState } from "preact/hooks";
import { ApiError } from "../../api/errors";
import { post } from "../../api/http";
import type { ImportReport } from "../../api/types";
import { forgetFetched } from "../../history/useFetched";
import { formatNumber } from "../../text/formats";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Screen, Trouble, useChange } from "../kit";
import { CATALOG, counted, UPLOAD_MS } from "./catalog";
import { Findings } from "./Findings";
import { Tabs } from "./Tabs";

const MAX_MEBIBYTES = 4;

interface Checked {
  name: string;
  /** A copy, so that what is imported is what was checked. */
  content: Blob;
  report: ImportReport;
}

const send = (content: Blob, terms: string) =>
  post<ImportReport>(`${CATALOG}/import?${terms}`, content, UPLOAD_MS);

async function check(name: string, source: Blob): Promise<Checked> {
  // A host may turn so large a request away before it has all been sent, and without a reason.
  if (source.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new ApiError({
      code: "TOO_LARGE",
      message: `A file may be ${MAX_MEBIBYTES} MiB at most.`,
      details: {},
    });
  }
  const content = new Blob([await source.arrayBuffer()], { type: "text/csv" });
  return { name, content, report: await send(content, "dryRun=true") };
}

function totals({ added, replaced, retired, restored, unchanged }: ImportReport): string {
  const counts = { added, changed: replaced - retired - restored, retired, restored, unchanged };
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  return parts.map(([word, count]) => `${formatNumber(count)} ${word}`).join(", ");
}

function outlook(report: ImportReport): string {
  const rows = new Set(report.problems.flatMap(({ rows }) => rows)).size;
  if (report.problems.length > 0) {
    return `Put ${rows ? counted(rows, "row") : "the file"} right, and then choose the file again.`;
  }
  return report.added + report.replaced > 0
    ? `Ready to import: ${totals(report)}.`
    : "It would change nothing.";
}

export function ImportPage() {
  const checking = useChange();
  const importing = useChange();
  const [checked, setChecked] = useState<Checked | null>(null);
  const [news, setNews] = useState("");
  const report = checked?.report;
  const changes = report?.problems.length === 0 ? report.added + report.replaced : 0;

  function choose(file: File) {
    setChecked(null);
    setNews("");
    checking.run(() => check(file.name, file), setChecked);
  }

  async function publish({ name, content, report }: Checked) {
    try {
      setNews(`Imported: ${totals(await send(content, `edition=${report.edition}`))}.`);
      setChecked(null);
      forgetFetched();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "EDIT_CONFLICT")) throw error;
      setChecked(await check(name, content));
      setNews("Nothing was imported, as someone changed the catalogue meanwhile. Look at the changes again.");
    }
  }

  return (
    <Screen title="Catalogue">
      <Tabs />
      <div class="card stack">
        <h2>Import and export</h2>
        <p>
          Export the pairs, edit them in a spreadsheet, and save it as CSV UTF-8. You see what a file would
          change before anything does.
        </p>
        <small>
          Columns: category, prompt, answer, accepted, hint1, hint2 and hint3, and if you like id and retired.
          Up to 12,000 rows and {MAX_MEBIBYTES} MiB. An import removes nothing.
        </small>
        <div class="button-row">
          <FileButton
            accept=".csv,.tsv,.txt,text/csv"
            look={checked ? "" : "primary"}
            busy={checking.busy}
            onChoose={choose}
          >
            Check a file
          </FileButton>
          <a class="button" href={`/api${CATALOG}/export`} download>
            Export all
          </a>
        </div>
        <Trouble error={checking.error} />
        <div role="status" class="stack catalog-outlook">
          {news && <p class="note">{news}</p>}
          {checked && (
            <p class={checked.report.problems.length > 0 ? "problem" : "note"}>
              <bdi>{checked.name}</bdi>: {outlook(checked.report)}
            </p>
          )}
        </div>
        {checked && changes > 0 && (
          <>
            <Trouble error={importing.error} />
            <Button
              look="primary"
              busy={importing.busy}
              onClick={() => importing.run(() => publish(checked))}
            >
              Import {counted(changes, "change")}
            </Button>
          </>
        )}
      </div>
      {report && <Findings report={report} />}
    </Screen>
  );
}
