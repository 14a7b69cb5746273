import { Invitation } from "../relay/Invitation";
import type { PageProps } from ".";

export default function RelayPage({ rest: [typed = ""] }: PageProps) {
  return <Invitation typed={typed} />;
}
