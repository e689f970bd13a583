export function Companion() {
  return <main class="companion" />;
}
