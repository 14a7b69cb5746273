/** Indenting can make a file many times as long as the state in it. */
const MOST_FILE_BYTES = 2 ** 20;

export type Read = { saved: Record<string, unknown> } | { fault: "large" | "unreadable"; detail?: string };

/** Only the server can tell whether it is a state. Reading as text drops a byte order mark. */
export async function readSaved(file: Blob, mostBytes: number): Promise<Read> {
  if (file.size > MOST_FILE_BYTES) return { fault: "large" };
  try {
    const saved = JSON.parse(await file.text());
    if (saved?.constructor !== Object) return { fault: "unreadable" };
    return new Blob([JSON.stringify(saved)]).size > mostBytes ? { fault: "large" } : { saved };
  } catch (error) {
    return { fault: "unreadable", detail: (error as Error).message };
  }
}
