// Loaded ahead of the command, from outside it. Its steady clock then shows whatever time is in a file.

import { readFileSync } from 'node:fs';

const file = new URL(import.meta.url).searchParams.get('file');
performance.now = () => Number(readFileSync(file, 'utf8')) - performance.timeOrigin;
