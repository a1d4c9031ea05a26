import { test } from '@playwright/test';
import { expectGolden } from './support/golden.ts';

// Firefox and WebKit are slow to start, so they play these within their own tests.
test('the golden replays end the same in Chromium', ({ page }) => expectGolden(page));
