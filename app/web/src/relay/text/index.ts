import { translator } from "../../text/translator";
import { en } from "./en";

export const t = translator("relay/text", en);
