import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/http";
import { me } from "../api/session";
import { site } from "../api/site";
import { downloadJson } from "../browser/download";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { useTask } from "../ui/useTask";
import { DeleteDialog, type EditorProps, PasswordDialog, PictureDialog, UsernameDialog } from "./dialogs";
import { LogOut } from "./LogOut";
import { andBack, PATIENT_MS } from "./session";
import { t } from "./text";

function Download({ username }: { username: string }) {
  const { busy, error, run } = useTask();
  const download = () =>
    run(
      () => get("/account/export", PATIENT_MS),
      (data) => downloadJson(`parlour-${username}.json`, data),
    );
  return (
    <>
      <Button look="small" busy={busy} onClick={download}>
        {t("settings.download")}
      </Button>
      <Problem error={error} />
    </>
  );
}

function Row(props: { name: string; value: string; onChange?: () => void }) {
  return (
    <li class="spread">
      <span class="setting">
        <small>{props.name}</small>
        <strong>{props.value}</strong>
      </span>
      {props.onChange && (
        <Button look="quiet" aria-label={`${t("settings.change")} ${props.name}`} onClick={props.onChange}>
          {t("settings.change")}
        </Button>
      )}
    </li>
  );
}

function Invitation() {
  return (
    <section class="card stack">
      <h2>{t("settings.account")}</h2>
      <p>{t("register.why")}</p>
      <div class="button-row">
        <Link href={andBack("/login")} class="button small">
          {t("login.title")}
        </Link>
        <Link href={andBack("/register")} class="button small">
          {t("register.title")}
        </Link>
      </div>
    </section>
  );
}

export function AccountCard() {
  const [open, setOpen] = useState<{ Editor: ComponentType<EditorProps> } | null>(null);
  const edit = (Editor: ComponentType<EditorProps>) => () => setOpen({ Editor });
  const { account, profile } = me.value ?? {};
  if (!account || !profile?.username) return site.value?.accounts ? <Invitation /> : null;
  const { username, picture } = profile;
  return (
    <section class="card stack">
      <h2>{t("settings.account")}</h2>
      <ul class="settings">
        {account.email ? (
          <Row name={t("field.email")} value={account.email} />
        ) : (
          <Row name={t("elsewhere.via")} value={site.value?.signInWith ?? "OpenID Connect"} />
        )}
        <Row name={t("field.username")} value={username} onChange={edit(UsernameDialog)} />
        {site.value?.outsidePictures && (
          <Row
            name={t("picture.name")}
            value={picture?.split("/")[2] ?? t("picture.none")}
            onChange={edit(PictureDialog)}
          />
        )}
        {account.email && <Row name={t("field.password")} value="••••••••" onChange={edit(PasswordDialog)} />}
      </ul>
      <Download username={username} />
      <LogOut look="small" />
      <Button look="quiet grave" onClick={edit(DeleteDialog)}>
        {t("delete.title")}
      </Button>
      {open && (
        <open.Editor
          username={username}
          email={account.email}
          picture={picture}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}
