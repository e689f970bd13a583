import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../api/types";
import { CopyField, SaveButton, SendButton } from "./buttons";
import { type Card, cardOfGame, fileNameOf, textOf } from "./card";
import { paintCard } from "./card-picture";
import { say } from "./text";
import "./sharing.css";

export function CardSheet({ source }: { source: View | (() => Card) }) {
  const card = typeof source === "function" ? source() : cardOfGame(source);
  const text = textOf(card);
  const preview = useRef<HTMLCanvasElement>(null);
  // Made before any tap: Safari opens its share sheet only if nothing is awaited first.
  const [file, setFile] = useState<File | null>(null);

  useEffect(() => {
    let latest = true;
    setFile(null);
    void paintCard(card).then((picture) => {
      if (!latest || !preview.current) return;
      Object.assign(preview.current, { width: picture.width, height: picture.height });
      preview.current.getContext("2d")?.drawImage(picture, 0, 0);
      picture.toBlob((png) => {
        if (latest && png) setFile(new File([png], fileNameOf(card), { type: png.type }));
      });
    });
    return () => {
      latest = false;
    };
  }, [text]);

  const withPicture = file ? [{ files: [file], text }] : [];
  return (
    <div class="share">
      <div class="share-card">
        <canvas ref={preview} width={0} height={0} role="img" aria-label={say("card.picture")} />
      </div>
      <div class="share-buttons">
        <SendButton label={say("send")} data={[...withPicture, { text }]} disabled={!file} />
        <SaveButton label={say("save_picture")} file={file} />
      </div>
      <CopyField name={say("card.text")} label={say("copy_text")} text={text} rows={2} />
    </div>
  );
}
