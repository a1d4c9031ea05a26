import { language } from '../../text/en.ts';
import { download, wordsIn } from '../data/files.ts';
import { listSeparator } from './separator.ts';

/** Asks for the separator that the host's spreadsheet expects. A large room's file takes longer than a page's usual patience. */
export async function downloadCsv(
  title: string,
  fetchWith: (call: { query: { separator: ',' | ';' }; signal: null }) => Promise<Response>,
): Promise<undefined> {
  const file = await fetchWith({ query: { separator: listSeparator(navigator.language, language.id) }, signal: null });
  download(`${wordsIn(title).join('-') || 'questions'}.csv`, await file.blob());
}
