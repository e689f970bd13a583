import { t } from "../../i18n";

interface Props {
  name: "tutorial" | "puzzle" | "more" | "play" | "friends" | "companion" | "sandbox";
  link: string;
  primary?: boolean;
  /** In place of its usual second line. */
  about?: string;
}

/** A tile that leads to a screen, with a line that says what is there. */
export function Way({ name, link, primary, about }: Props) {
  return (
    <div class={primary ? "button primary" : "button"}>
      <a href={link} aria-describedby={`about-${name}`}>
        {t(`home.${name}`)}
      </a>
      <small id={`about-${name}`}>{about ?? t(`home.about.${name}`)}</small>
    </div>
  );
}
