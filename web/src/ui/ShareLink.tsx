import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { useAddress } from "./address";
import { copyFrom } from "./copy";
import { QrCode } from "./QrCode";
import "../styles/invite.css";

interface Props {
  link: string;
  label: string;
  /** Whether it takes the focus, from a button that it replaces. */
  focused?: boolean;
  children?: ComponentChildren;
}

/** A link of this page for another device, to copy or to scan. */
export function ShareLink(props: Props) {
  const address = useAddress();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copy" | "copied" | "by_hand">("copy");
  const url = new URL(new URL(props.link, location.href).hash, address ?? location.origin).href;
  useEffect(() => {
    if (props.focused) field.current?.focus();
  }, []);

  async function copy() {
    if (field.current) setOutcome((await copyFrom(field.current)) ? "copied" : "by_hand");
  }

  return (
    <div class="invite">
      {address && <QrCode text={url} />}
      <div>
        {props.children}
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={props.label}
          value={address === undefined ? "" : url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="button"
          aria-live="polite"
          disabled={address === undefined}
          onClick={copy}
          onBlur={() => setOutcome("copy")}
        >
          {t(`invite.${outcome}`)}
        </button>
      </div>
      {address === null && (
        <p class="invite-warning" role="note">
          {t("invite.local_only")} <code>polarity serve --lan</code>
        </p>
      )}
    </div>
  );
}
