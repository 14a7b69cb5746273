import { useEffect, useMemo, useState } from "preact/hooks";
import type { ApiError } from "../api/errors";
import { retrying } from "../api/retry";
import { useLimitScreen } from "./LimitScreen";

/** Runs an idempotent request for a component, retrying for as long as the component is on screen. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);
  const unmounted = useMemo(() => new AbortController(), []);
  useEffect(() => () => unmounted.abort(), []);
  useLimitScreen(error);

  async function run<Reply>(attempt: () => Promise<Reply>, onDone?: (reply: Reply) => void) {
    setBusy(true);
    setError(null);
    try {
      const reply = await retrying(attempt, { signal: unmounted.signal, onSetback: setError });
      setError(null);
      if (!unmounted.signal.aborted) onDone?.(reply);
    } catch (failure) {
      setError(failure as ApiError);
    }
    setBusy(false);
  }

  return { busy, error, run };
}
