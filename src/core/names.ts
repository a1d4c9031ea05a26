export const MAX_NAME_LENGTH = 24;
/** Room for 24 of the longest emoji, but not for endless accents piled on one letter. */
export const MAX_NAME_CODE_UNITS = 400;

const SPACING = /[\s\p{Cc}]+/gu;
// Direction overrides would reorder the text around a name. Joiners stay: emoji and Persian need them.
const STRAY = /[\u200B\u202A-\u202E\u2066-\u2069\uFEFF]|\p{Cs}/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

/** One line, single spaces, composed accents. A name with nothing to see becomes empty. */
export function cleanName(typed: string): string {
  const name = typed.replace(STRAY, '').replace(SPACING, ' ').trim().normalize('NFC');
  return VISIBLE.test(name) ? name : '';
}

/** Why a cleaned name cannot be used, if it cannot. */
export function nameProblem(name: string): string | undefined {
  if (name === '') return 'Type a name first.';
  const tooLong =
    name.length > MAX_NAME_CODE_UNITS ||
    (name.length > MAX_NAME_LENGTH && [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH);
  return tooLong ? `A name can have up to ${MAX_NAME_LENGTH} characters.` : undefined;
}
