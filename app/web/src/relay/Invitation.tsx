import "./invitation.css";
import { useRef, useState } from "preact/hooks";
import { copyField } from "../browser/clipboard";
import { Button } from "../ui/Button";
import { MessagePage } from "../ui/Page";
import { useTitle } from "../ui/useTitle";
import { t } from "./text";

const CODE = /^[2-9A-HJKMNP-Z]{6}$/;

/** It asks the server nothing, so it cannot be used to guess codes. */
export function Invitation({ typed }: { typed: string }) {
  const code = typed.replace(/-|%20/g, "").toUpperCase();
  const title = t(CODE.test(code) ? "title" : "broken");
  useTitle(title);
  return (
    <MessagePage title={title}>
      {CODE.test(code) ? <Steps code={code} /> : <p>{t("brokenBody")}</p>}
    </MessagePage>
  );
}

function Steps({ code }: { code: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<"lasts" | "copied" | "copyByHand">("lasts");

  async function copy() {
    setStatus(field.current && (await copyField(field.current)) ? "copied" : "copyByHand");
  }

  return (
    <>
      <p>{t("how")}</p>
      <input
        ref={field}
        class="relay-code"
        readOnly
        translate={false}
        value={`${code.slice(0, 3)}-${code.slice(3)}`}
        aria-label={t("code")}
      />
      <Button look="go" glyph="copy" onClick={copy}>
        {t("copy")}
      </Button>
      <p class="muted" role="status">
        {t(status)}
      </p>
    </>
  );
}
