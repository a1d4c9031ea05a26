import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Served, startStaticHost } from '../../../e2e/support/servers.ts';

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin:0"><canvas style="width:100vw;height:100vh;display:block"></canvas><script type="module" src="main.js"></script>`;

const SCRIPT = `
const { count = 1, side = 200 } = Object.fromEntries(new URLSearchParams(location.search));
const canvas = document.querySelector('canvas');
Object.assign(canvas, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
const context = canvas.getContext('2d');
const image = Object.assign(new Image(), { src: 'sprite.svg' });
await image.decode();
const sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
sprite.getContext('2d').drawImage(image, 0, 0, side, side);
let frame = 0;
(function draw() {
  frame++;
  context.clearRect(0, 0, canvas.width, canvas.height);
  for (let index = 0; index < count; index++) {
    context.drawImage(sprite, (index * 97) % (canvas.width - side), (index * 211 + frame * 3) % (canvas.height - side));
  }
  if (count > 1) requestAnimationFrame(draw);
})();
canvas.className = 'drawn';`;

/** The baseline: a page, a script and a sprite. It draws `count` sprites of `side` device pixels, moving if there are several. */
export function serveBarePage(): Promise<Served> {
  const folder = join('out', 'bench', 'bare');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), PAGE);
  writeFileSync(join(folder, 'main.js'), SCRIPT);
  copyFileSync(join('public', 'icon-512.svg'), join(folder, 'sprite.svg'));
  // As the arcade's are, so that a second visit asks only for the page.
  return startStaticHost({ folder }, { 'cache-control': 'max-age=31536000, immutable' });
}
