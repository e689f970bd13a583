import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(fetchCode: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  async function load() {
    loaded.value = await fetchCode().catch(() => "failed" as const);
  }
  return function Lazy(props: Props) {
    useEffect(() => void load(), []);
    const Component = loaded.value;
    if (Component && Component !== "failed") return <Component {...props} />;
    return (
      <p class="placeholder" role="status">
        {t(Component ? "common.load_failed" : "common.loading")}
      </p>
    );
  };
}
