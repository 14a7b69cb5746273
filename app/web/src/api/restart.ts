/** A restart that takes longer than this is no longer called one. */
const PROMISED_MS = 60_000;

let announcedAt: number | null = null;

/** A server has said that it is about to stop. */
export function expectRestart(): void {
  announcedAt = performance.now();
}

/** A server that is not stopping has answered. That counts only if it was asked after the announcement. */
export function noteService(askedAt: number): void {
  if (announcedAt !== null && askedAt >= announcedAt) announcedAt = null;
}

/** Why nothing answers, if the server said that it would stop and this device is still online. */
export function reasonForSilence(): "restarting" | "not_back" | undefined {
  if (announcedAt === null || !navigator.onLine) return undefined;
  return performance.now() - announcedAt < PROMISED_MS ? "restarting" : "not_back";
}
