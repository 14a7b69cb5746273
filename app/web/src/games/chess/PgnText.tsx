import { useRef, useState } from "preact/hooks";
import { copyField } from "../../browser/clipboard";
import { download } from "../../browser/download";
import { Button } from "../../ui/Button";
import { Icon } from "./Icon";
import { t } from "./text";

/** A game's PGN, to copy or to download as `name`. */
export function PgnText({ pgn, name }: { pgn: string; name: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState(t("pgn.help"));

  async function copy() {
    const copied = field.current && (await copyField(field.current));
    setStatus(t(copied ? "pgn.copied" : "pgn.copyByHand"));
  }

  return (
    <>
      <textarea ref={field} class="pgn" readOnly rows={8} dir="ltr" value={pgn} aria-label={t("pgn.text")} />
      <p class="centred muted" role="status">
        {status}
      </p>
      <div class="button-row">
        <Button look="primary" onClick={() => download(`chess-${name}.pgn`, "application/x-chess-pgn", pgn)}>
          <Icon name="download" />
          {t("pgn.download")}
        </Button>
        <Button look="go" glyph="copy" onClick={copy}>
          {t("pgn.copy")}
        </Button>
      </div>
    </>
  );
}
