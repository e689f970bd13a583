import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";

interface Props {
  passed?: boolean;
  title: string;
  text: string | null;
  label: string;
  onGo(): void;
}

/** In the dock: what came of a try, and the way on. */
export function Verdict({ passed, title, text, label, onGo }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <section class={`dock verdict ${passed ? "passed" : "failed"}`}>
      <div class="dock-words" id="verdict">
        <h2>
          <Icon name={passed ? "check" : "close"} />
          {title}
        </h2>
        <p>{text}</p>
      </div>
      <button
        ref={button}
        type="button"
        class="button primary"
        aria-describedby="verdict"
        onClick={onGo}
      >
        {label}
      </button>
    </section>
  );
}
