import type { ComponentChildren } from "preact";
import { Heading } from "../ui/Heading";
import { TopBar } from "../ui/TopBar";

/** A screen of a few short sections. */
export function SitePage(props: { title: string; lede: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <TopBar />
      <main class="site-page">
        <Heading>{props.title}</Heading>
        <p>{props.lede}</p>
        {props.children}
      </main>
    </div>
  );
}
