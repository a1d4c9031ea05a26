import * as v from 'valibot';
import { cleanName, nameProblem } from './names.ts';

export const NameSchema = v.pipe(
  v.string(),
  v.transform(cleanName),
  v.check((name) => !nameProblem(name)),
);
