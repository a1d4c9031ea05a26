// This runs first in the page, from inside it. See `bootScript` in preload.ts.

declare const LANGUAGES: string[];
/** What the shell needs, and what each first screen needs besides, as English's addresses. The shell's first is its entry. */
declare const SHELL: string[];
declare const SCREENS: [id: string, files: string[]][];

function chosen(): string {
  try {
    return JSON.parse(localStorage.getItem('study-break/1/language') ?? '""');
  } catch {
    return '';
  }
}

function start(language: string, onError: (() => void) | null): void {
  const own = (file: string): string => file.replace('/en/', `/${language}/`);
  const [entry = '', ...rest] = SHELL;
  document.head.append(
    Object.assign(document.createElement('script'), { type: 'module', src: own(entry), onerror: onError }),
  );
  // Otherwise the shell would be fetched, and only then the screen.
  for (const file of [...rest, ...(new Map(SCREENS).get(location.hash.split('/')[1] || 'lobby') ?? [])]) {
    const kind = file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), { href: own(file), crossOrigin: '' }, kind));
  }
}

const wanted = [chosen(), ...navigator.languages].flatMap((tag) => [tag, `${tag}`.split('-')[0]]);
const language = wanted.find((id) => LANGUAGES.includes(id ?? '')) ?? 'en';
// Offline, there is only the language that the service worker has kept.
const worker = navigator.serviceWorker?.controller?.scriptURL;
start(language, worker ? () => start(/sw-([\w-]+)\.js$/.exec(worker)?.[1] ?? 'en', null) : null);

// The first use of `Intl` is slow, so it is made while those files are on their way.
setTimeout(() => [new Intl.NumberFormat(language).format(1), new Intl.PluralRules(language)]);

export {};
