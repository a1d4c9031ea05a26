// Draws every frame of every SVG, one PNG for each art folder. An argument keeps only the paths that contain it.

import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { outlineOf } from '../src/shell/stage/drawing.ts';
import { chromiumOptions } from './browsers.ts';

const OUT = join('out', 'art');
const filter = process.argv[2] ?? '';
const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.svg') && path.replaceAll('\\', '/').includes(filter))
  .map((path) => join('src', path))
  .sort();

function section(path: string): string {
  const svg = readFileSync(path, 'utf8');
  const { frames: named, bounds } = outlineOf(svg);
  const frames = Object.entries(Object.keys(named).length > 0 ? named : { '': bounds });
  const url = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  const figures = frames.map(([name, [, , width, height]]) => {
    const scale = Math.min(1, 620 / width);
    return `<figure><img src="${url}#${name}" width="${width * scale}" height="${height * scale}"><br>${name}</figure>`;
  });
  return `<section><b>${basename(path)}</b> ${gzipSync(svg).length} B gzip<div>${figures.join('')}</div></section>`;
}

const STYLE = `body{margin:12px;display:flex;flex-wrap:wrap;gap:12px;font:14px sans-serif;background:#fff}
  div{display:flex;flex-wrap:wrap;gap:4px} figure{margin:0} img{background:#b9d9c4}`;

mkdirSync(OUT, { recursive: true });
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1920, height: 300 } });
for (const folder of new Set(paths.map((path) => dirname(path)))) {
  const sections = paths.filter((path) => dirname(path) === folder).map(section);
  await page.setContent(`<style>${STYLE}</style>${sections.join('')}`);
  const file = join(OUT, `${folder.split(/[\\/]/).slice(1).join('-')}.png`);
  await page.screenshot({ path: file, fullPage: true });
  console.log(file);
}
await browser.close();
