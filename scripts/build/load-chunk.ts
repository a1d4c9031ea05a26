// This runs in the page, in place of Vite's helper of the same name. See `smallLoader` in preload.ts.

const styleSheets = new Map<string, Promise<unknown>>();

function fetchAhead(href: string): Promise<unknown> | undefined {
  const isStyle = href.endsWith('.css');
  const rel = isStyle ? 'stylesheet' : 'modulepreload';
  if (![...document.querySelectorAll('link')].some((link) => link.href === href && link.rel === rel)) {
    const link = Object.assign(document.createElement('link'), { rel, href, crossOrigin: '' });
    document.head.append(link);
    if (isStyle) {
      const loading = new Promise((resolve, reject) => {
        link.onload = resolve;
        link.onerror = () => {
          // So that the next screen to need it asks again.
          link.remove();
          reject(new Error(href));
        };
      });
      styleSheets.set(href, loading);
    }
  }
  return styleSheets.get(href);
}

export const __vitePreload = <Module>(
  load: () => Promise<Module>,
  needs: string[] | undefined,
  base: string,
): Promise<Module> =>
  Promise.all((needs ?? []).map((path) => fetchAhead(new URL(path, base).href)))
    .then(load)
    .catch((payload: unknown) => {
      dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload }));
      throw payload;
    });
