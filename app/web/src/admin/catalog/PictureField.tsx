import { useState } from "preact/hooks";
import { post } from "../../api/http";
import type { StoredPicture } from "../../api/types";
import type { Shape } from "../../games/word-pairs/artwork";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useChange, wordsFor } from "../kit";
import { CATALOG, UPLOAD_MS } from "./catalog";
import { fitted, Unfit } from "./fitted";

interface Props {
  shape: Shape;
  /** What players would see now. */
  url?: string;
  fault?: string;
  /** Told when an upload begins, and with the picture's id, if any, when it ends. */
  onUpload: (busy: boolean, id?: string) => void;
  onRemove?: () => void;
}

export function PictureField({ shape, url, fault, onUpload, onRemove }: Props) {
  const { busy, error, run } = useChange();
  const [unfit, setUnfit] = useState<string>();
  const problem = unfit ?? (error ? wordsFor(error) : fault);

  async function upload(file: File) {
    setUnfit(undefined);
    onUpload(true);
    let id: string | undefined;
    try {
      await run(async () => {
        const jpeg = await fitted(file, shape);
        ({ id } = await post<StoredPicture>(`${CATALOG}/pictures?shape=${shape}`, jpeg, UPLOAD_MS));
      });
    } catch (failure) {
      if (!(failure instanceof Unfit)) throw failure;
      setUnfit(failure.message);
    } finally {
      onUpload(false, id);
    }
  }

  return (
    <div class="catalog-picture">
      <div class={`catalog-thumb ${shape}`}>{url && <img src={url} alt={`The ${shape} one`} />}</div>
      <div class="stack">
        <FileButton accept="image/*" look="small" busy={busy} onChoose={upload}>
          {url ? "Replace" : "Choose"} {shape} picture
        </FileButton>
        {onRemove && (
          <Button look="quiet" aria-label={`Remove ${shape} picture`} onClick={onRemove}>
            Remove
          </Button>
        )}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
