import { useEffect, useState } from "preact/hooks";

const SHOWN_FOR = { least: 3000, aLetter: 50 }; // ms

/** A line over the mat. A small screen takes it away once it has been read. Give each its `key`. */
export function Banner({ look, children: text }: { look: string; children: string }) {
  const [isRead, setRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(
      () => setRead(true),
      SHOWN_FOR.least + SHOWN_FOR.aLetter * text.length,
    );
    return () => clearTimeout(timer);
  }, []);
  return <p class={`${look} ${isRead ? "read" : ""}`}>{text}</p>;
}
