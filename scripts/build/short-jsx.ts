import type { Plugin } from 'vite';

/** Children as arguments are shorter than the automatic runtime's `children: [...]`. */
export function shortJsx(): Plugin {
  return {
    name: 'short-jsx',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ oxc: { jsx: { runtime: 'classic', pragma: 'jsxElement', pragmaFrag: 'JsxFragment' } } }),
    // Vite's `jsxInject` would do this to .ts files too, and put Preact in the coach's worker.
    transform: (code, id) =>
      id.endsWith('.tsx') ? `import { Fragment as JsxFragment, h as jsxElement } from 'preact';${code}` : undefined,
  };
}
