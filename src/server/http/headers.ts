import { createHash } from 'node:crypto';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** The policy for a page, which allows exactly the inline scripts that the build put in it. */
export function policyFor(page: string): string {
  const scripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script = '']) => script);
  const hashes = scripts.map((script) => ` 'sha256-${createHash('sha256').update(script).digest('base64')}'`).join('');
  return POLICY.map((rule) => (rule.startsWith('script-src') ? rule + hashes : rule)).join('; ');
}

/** None of these needs HTTPS, which a classroom's network does not have. */
export const SAFETY_HEADERS = {
  'content-security-policy': policyFor(''),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};
