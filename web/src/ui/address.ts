import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { ON_SITE } from "../where";

const IS_LOCAL = /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(
  location.hostname,
);

/** Where other devices find this page: null if they cannot, undefined until that is known. */
export function useAddress(): string | null | undefined {
  const [address, setAddress] = useState<string | null | undefined>(
    ON_SITE ? location.href : IS_LOCAL ? undefined : location.origin,
  );
  useEffect(() => {
    if (ON_SITE || !IS_LOCAL) return;
    api.about().then(
      (about) => setAddress(about.address),
      () => setAddress(null),
    );
  }, []);
  return address;
}
