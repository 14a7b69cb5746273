const BEAT_MS = 500;
const SLEEP_GAP_MS = 3000;

const listeners = new Set<() => void>();

/** Calls back whenever the page may have missed something. Returns the way to stop. */
export function onWake(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function sleepUnlessWoken(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      stopListening();
      resolve();
    };
    const timer = setTimeout(finish, ms);
    const stopListening = onWake(finish);
  });
}

let lastBeat = Date.now();

export function wake(): void {
  lastBeat = Date.now();
  if (document.hidden) return;
  for (const listener of [...listeners]) listener();
}

addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
document.addEventListener("resume", wake);

// A device can sleep without any event. Only the wall clock is sure to run on meanwhile.
setInterval(() => {
  if (Date.now() - lastBeat > SLEEP_GAP_MS) wake();
  lastBeat = Date.now();
}, BEAT_MS);
