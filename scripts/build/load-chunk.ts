// This runs in the page, in place of Vite's helper of the same name. See `smallLoader` in preload.ts.

export const __vitePreload = <Module>(load: () => Promise<Module>): Promise<Module> =>
  load().catch((payload: unknown) => {
    dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload }));
    throw payload;
  });
