import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  /** With this, iOS greys out files of a type that it does not know, such as PGN. */
  accept?: string;
  onChoose: (file: File) => void;
}

export function FileButton({ accept, onChoose, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);

  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onChoose(file);
    // So that the same file can be chosen again once it has been put right.
    input.value = "";
  }

  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={chosen} />
    </>
  );
}
