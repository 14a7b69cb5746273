import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Question {
  title: string;
  body: string;
  yes: string;
  no: string;
  /** Of the button that says yes. */
  look?: string;
}

interface Props extends Question {
  /** It can't be done just now. */
  resting?: boolean;
  onConfirm: () => void;
  /** Called after either answer. */
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm(props: Props) {
  const { title, body, yes, no, look = "danger", resting, onConfirm, onClose, children } = props;

  function confirm() {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{body}</p>
      {children}
      <div class="button-row">
        <Button onClick={onClose}>{no}</Button>
        <Button look={look} resting={resting} onClick={confirm}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
