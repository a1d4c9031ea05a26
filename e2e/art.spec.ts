import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { squeeze } from '../scripts/build/squeeze-svg.ts';
import { framesOf } from '../src/shell/stage/frames.ts';

test('the build changes no pixel and no frame of any drawing', async ({ page }) => {
  const paths = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.svg'));
  expect(paths.length).toBeGreaterThan(30);
  for (const path of paths) {
    const svg = readFileSync(join('src', path), 'utf8');
    expect(framesOf(squeeze(svg)), path).toEqual(framesOf(svg));
    const [drawn, built] = await page.evaluate(
      (texts) =>
        Promise.all(
          texts.map(async (text) => {
            const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
            await image.decode();
            const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
            canvas.getContext('2d').drawImage(image, 0, 0, 400, 400);
            return canvas.toDataURL();
          }),
        ),
      [svg, squeeze(svg)],
    );
    expect(built === drawn, path).toBe(true);
  }
});
