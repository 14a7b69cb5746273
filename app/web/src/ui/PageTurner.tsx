import { t } from "../text";
import { Button } from "./Button";

interface Props {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

/** A page may be past the last, if the list has shrunk. */
export function PageTurner({ page, pages, onTurn }: Props) {
  if (pages === 0 || (pages === 1 && page === 1)) return null;
  return (
    <div class="spread">
      <Button
        look="round"
        glyph="back"
        aria-label={t("list.previous")}
        resting={page === 1}
        onClick={() => onTurn(Math.min(page - 1, pages))}
      />
      <small>{t("list.page", { page, pages })}</small>
      <Button
        look="round"
        glyph="forward"
        aria-label={t("list.next")}
        resting={page >= pages}
        onClick={() => onTurn(page + 1)}
      />
    </div>
  );
}
