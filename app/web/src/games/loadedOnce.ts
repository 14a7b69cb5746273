import { type Signal, signal } from "@preact/signals";

/** Gives what `load` brings for an id, and undefined until then. A component that asks is drawn again. */
export function loadedOnce<Value>(load: (id: string) => Promise<Value>, onFailure: (error: unknown) => void) {
  const asked = new Map<string, Signal<Value | undefined>>();

  function ask(id: string) {
    const loaded = signal<Value>();
    asked.set(id, loaded);
    load(id).then((value) => {
      loaded.value = value;
    }, onFailure);
    return loaded;
  }

  return (id: string) => (asked.get(id) ?? ask(id)).value;
}
