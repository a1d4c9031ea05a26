export const text = { type: 'string' };
export const whole = { type: 'integer' };
export const flag = { type: 'boolean' };
export const typedName = { type: 'string', maxLength: 1000 };

export const listOf = (items: object): object => ({ type: 'array', items });

/** The compiler holds the properties to those of `Shape`. */
export function objectOf<Shape>(properties: Record<keyof Shape, object>, ...optional: (keyof Shape)[]): object {
  const required = Object.keys(properties).filter((key) => !optional.includes(key as keyof Shape));
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}

export const answer = (description: string, schema: object): object => ({ description, ...schema });

export const download = (description: string, type: string): object => ({
  description,
  content: { [type]: { schema: text } },
});

const CAUSES = {
  400: 'The request is wrong, and will never be accepted.',
  401: "The host's secret is missing or wrong.",
  403: "It comes from another site's page or names another host, or the daily game is still to be played.",
  404: 'There is no such game, run or player.',
  409: "The replay is someone else's, or there is nothing to undo.",
  413: 'The body is too large.',
  415: 'The body has the wrong content type.',
  429: 'Too many requests. Send it again later.',
  503: 'The data folder is full, read-only or unreadable. Send it again later.',
};

/** These, and the two that any route can give. */
export function refusals(...statuses: (keyof typeof CAUSES)[]): Record<number, object> {
  const all = [...statuses, 403, 429] as const;
  return Object.fromEntries(all.map((status) => [status, answer(CAUSES[status], objectOf({ error: text }))]));
}

export const HOST_SECURITY = [{ host: [] }];
