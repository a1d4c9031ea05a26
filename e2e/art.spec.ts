import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { familyOf, minifySvg } from '../scripts/build/svg.ts';
import { outlineOf } from '../src/shell/stage/drawing.ts';
import { bundle } from './support/bundle.ts';

test('the build changes no pixel and no frame of any drawing', async ({ page }) => {
  const paths = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.svg'));
  expect(paths.length).toBeGreaterThan(30);
  for (const path of paths) {
    const svg = readFileSync(join('src', path), 'utf8');
    const small = minifySvg(svg, familyOf(join('src', path)));
    expect(outlineOf(small).frames, path).toEqual(outlineOf(svg).frames);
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
      [svg, small],
    );
    expect(built === drawn, path).toBe(true);
  }
});

function drawParts({ sheet, names }) {
  const drawing = new DOMParser().parseFromString(sheet, 'image/svg+xml');
  DOMParser.prototype.parseFromString = () => drawing;
  return Promise.all(
    names.map(async (eyes) => {
      const text = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-75 -75 150 150">${harness.drawOpenEyes({ eyes })}</svg>`;
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: 150, height: 150 });
      canvas.getContext('2d').drawImage(image, 0, 0, 150, 150);
      return canvas.toDataURL();
    }),
  );
}

test('the build changes no pixel of any part of an avatar', async ({ page }) => {
  const path = 'src/shell/art/avatars.svg';
  const svg = readFileSync(path, 'utf8');
  const names = svg.match(/(?<=data-part=")[\w-]+/g);
  const content = await bundle('src/shell/ui/avatar-drawing.ts');
  const pictures = [];
  for (const sheet of [svg, minifySvg(svg, familyOf(path))]) {
    await page.goto('about:blank');
    await page.addScriptTag({ content });
    pictures.push(await page.evaluate(drawParts, { sheet, names }));
  }
  const [drawn, built] = pictures;
  expect(new Set(drawn).size).toBe(names.length);
  expect(names.filter((_, at) => built[at] !== drawn[at])).toEqual([]);
});

test('two games on one page are each drawn and heard as they would be alone', async ({ page, context }) => {
  const content = await bundle('e2e/support/two-scenes.ts');
  await context.route('http://127.0.0.1/', (route) => route.fulfill({ contentType: 'text/html', body: '<body>' }));
  const results = [];
  for (const widths of [[500], [240], [500, 240]]) {
    // With motion reduced there are no particles, which are random.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('http://127.0.0.1/');
    await page.addScriptTag({ content });
    results.push(await page.evaluate((each) => harness.play(each), widths));
  }
  const [[large], [small], together] = results;
  expect(large.sounds).toBeGreaterThan(20);
  expect(large.picture.length).toBeGreaterThan(2 * small.picture.length);
  expect(together).toEqual([large, small]);
});
