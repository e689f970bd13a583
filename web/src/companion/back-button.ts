import { useLayoutEffect, useRef } from "preact/hooks";

/** How many steps of the screen on show lie behind this entry of the history. */
export const stepInHistory = (): number => history.state?.step ?? 0;

/** Gives each step of a screen an entry in the history, so that Back goes back a step. */
export function useBackButton(step: number, goTo: (step: number) => void): void {
  const latest = useRef(goTo);
  latest.current = goTo;

  useLayoutEffect(() => {
    // The browser would scroll away from whatever the earlier step has put the focus on.
    history.scrollRestoration = "manual";
    if (stepInHistory() > step) history.go(step - stepInHistory());
    for (let next = stepInHistory() + 1; next <= step; next++)
      history.pushState({ step: next }, "");
  }, [step]);

  useLayoutEffect(() => {
    const { hash } = location;
    const follow = () => location.hash === hash && latest.current(stepInHistory());
    addEventListener("popstate", follow);
    return () => {
      removeEventListener("popstate", follow);
      // The game has moved on, and Back must not wade through steps that are gone.
      if (location.hash === hash && stepInHistory() > 0) history.go(-stepInHistory());
    };
  }, []);
}
