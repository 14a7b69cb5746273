import { t as chess } from "../text";
import { rankAt } from "./rules/ranks";
import { eraAt } from "./rules/rating";
import type { BadSave } from "./save/read";
import { t } from "./text";

export const rankName = (elo: number) => t(`rank.${rankAt(elo).id}`);

export const eraName = (rating: number) => chess(`era.${eraAt(rating)}`);

export const whyBad = ({ reason, field }: BadSave) =>
  reason === "field" ? t("bad.field", { field }) : t(`bad.${reason}`);

export const replacingFreeGame = () => ({
  title: t("free.replaceTitle"),
  body: t("free.replaceBody"),
  yes: t("free.new"),
  no: chess("status.cancel"),
});
