import type { Section } from "../kit";
import { RelayPage } from "../relay/RelayPage";

export default {
  title: "Relay",
  glyph: "share",
  least: "moderator",
  order: 65,
  Component: RelayPage,
} satisfies Section;
