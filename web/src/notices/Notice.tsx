import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import "../styles/notices.css";

/** A notice goes when it is answered, so the focus returns to the prompt or to the mat. */
function handOnFocus({ currentTarget }: { currentTarget: HTMLElement }): void {
  const around = currentTarget.closest("dialog, main");
  const next =
    around?.querySelector<HTMLElement>(".veil h1") ?? around?.querySelector("[tabindex]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

export function Notice(props: { text: string; onDismiss?(): void; children?: ComponentChildren }) {
  const { text, onDismiss, children } = props;
  return (
    <div class="notice">
      <div>
        <span>{text}</span>
        {children}
      </div>
      {onDismiss && (
        <button
          type="button"
          class="tool"
          aria-label={t("notices.dismiss")}
          onClick={(event) => {
            handOnFocus(event);
            onDismiss();
          }}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

export function NoticeButton(props: { primary?: boolean; onClick(): unknown; children: string }) {
  return (
    <button
      type="button"
      class={`button small ${props.primary ? "primary" : ""}`}
      onClick={(event) => {
        handOnFocus(event);
        props.onClick();
      }}
    >
      {props.children}
    </button>
  );
}
