import { get } from "../api/http";
import { retrying } from "../api/retry";
import type { GameSheet } from "../api/types";
import { showError } from "../ui/Toast";
import { loadedOnce } from "./loadedOnce";

export const fetchSheet = (id: string) => retrying(() => get<GameSheet>(`/games/${id}`), { patient: true });

const sheetOf = loadedOnce(fetchSheet, showError);

/** What the game's `reference()` returns. Undefined while it loads, which it does once. */
export const useReference = <Reference>(id: string) => sheetOf(id)?.reference as Reference | undefined;
