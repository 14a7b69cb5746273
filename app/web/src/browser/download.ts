/** Hands the player a text as a file. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the player has agreed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadJson = (name: string, value: unknown) =>
  download(name, "application/json", `${JSON.stringify(value, null, 2)}\n`);
