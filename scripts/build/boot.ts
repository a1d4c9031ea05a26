// The page's first script, which preload.ts puts inside it. An import map must be in place before any module is fetched.

/** What each first screen needs besides the shell, by the first part of its address. */
declare const SCREENS: [id: string, files: string[]][];

const CHOSEN = 'study-break/1/language';
/** The tags that the page comes with. */
const SHELL = 'script[src^="./"], [rel=stylesheet][href^="./"]';
const MAPS = [...document.querySelectorAll<HTMLScriptElement>('script[lang]')];

function chosen(): string {
  try {
    const once = sessionStorage.getItem(CHOSEN);
    sessionStorage.removeItem(CHOSEN);
    return once ?? JSON.parse(localStorage.getItem(CHOSEN) ?? '""');
  } catch {
    return '';
  }
}

const wanted = [chosen(), ...navigator.languages, 'en'].flatMap((tag) => [tag, `${tag}`.split('-')[0]]);
const { lang, text } = wanted.flatMap((id) => MAPS.filter((map) => map.lang === id))[0] as HTMLScriptElement;

const add = (tag: string, properties: object): void =>
  document.head.append(Object.assign(document.createElement(tag), properties));

/** Otherwise the shell would be fetched, then the screen, and then its words. */
function preload(screen: string): void {
  for (const file of new Map(SCREENS).get(screen) ?? []) {
    const href = `assets/${file.replace('/en/', `/${lang}/`)}`;
    const kind = file.endsWith('.css') ? { rel: 'preload', as: 'style', crossOrigin: '' } : { rel: 'modulepreload' };
    if (!document.querySelector(`[href="${href}"]`)) add('link', { href, ...kind });
  }
}

function preloadScreen(): void {
  preload(
    location.hash.split('/')[1] || (location.pathname.includes('/c/') && !location.hash ? 'join-class' : 'lobby'),
  );
}

/** Many browsers never ask again for a module that has once failed, so the whole page starts again. */
async function startAgain(): Promise<void> {
  const worker = navigator.serviceWorker?.controller?.scriptURL;
  // Offline, there is only the language that the service worker has kept.
  if (worker) sessionStorage.setItem(CHOSEN, /sw-([\w-]+)\.js$/.exec(worker)?.[1] ?? 'en');
  try {
    if (!worker) await fetch(location.pathname, { method: 'HEAD', cache: 'no-store' });
    location.reload();
  } catch {
    setTimeout(startAgain, 2000);
  }
}

add('script', { type: 'importmap', text });
preload('main');
preloadScreen();
// A browser is slow to lay out its first line of text, and has nothing else to do while files come.
setTimeout(() => {
  const line = Object.assign(document.createElement('input'), { value: document.title, style: 'font: 1em system-ui' });
  document.documentElement.append(line);
  line.getBoundingClientRect();
  line.remove();
});
addEventListener('popstate', preloadScreen);
addEventListener(
  'error',
  ({ target }) => target instanceof Element && target.matches(SHELL) && setTimeout(startAgain, 1000),
  {
    capture: true,
  },
);

export {};
