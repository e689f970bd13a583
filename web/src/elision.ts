/** French drops the last letter of some words before a vowel, which only the name can show. */

const VOWELS = "aeiouæœ";
/** Spelling does not say whether an h is mute, so these are the usual given names where it is. */
const MUTE_H = "hadrien|hector|hel[eo]|henri|herm[ai]n|herve|hilaire|hippo|honor|hor[at]|hu[bg]";
/** Yves starts with a vowel, and Yann does not. */
const VOWEL_SOUND = new RegExp(`^([${VOWELS}]|y[^${VOWELS}]|${MUTE_H})`, "i");
const ELIDED = /(^|[^\p{L}-])(d|qu|jusqu|lorsqu|puisqu)e $/iu;

/** `before` and `value` as one text: « la place de » and « Anne » make « la place d’Anne ». */
export function joinInFrench(before: string, value: string): string {
  const plain = value.normalize("NFD").replace(/\p{M}/gu, "");
  return (VOWEL_SOUND.test(plain) ? before.replace(ELIDED, "$1$2’") : before) + value;
}
