import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";

const QUIET_ZONE = 3; // modules

export function QrCode({ text }: { text: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(text, { border: QUIET_ZONE }).data),
      () => setRows([]), // The link beside it still works.
    );
  }, [text]);
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("invite.qr")}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
