import { whyOffline } from "../../notices/Joining";
import type { Table } from "../table";
import { say } from "../text";

export function Offline({ table }: { table: Table }) {
  const isWaiting = table.unanswered.value > 0;
  if (!isWaiting && table.connected.value) return null;
  return (
    <p class="real-offline" role="status">
      {isWaiting ? say("unanswered") : whyOffline(table, say("offline"))}
    </p>
  );
}
