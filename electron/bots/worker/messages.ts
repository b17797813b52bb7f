import type { JobName } from '../jobs';

export interface Order {
  readonly job: JobName;
  readonly input: unknown;
}

export type Answer = { readonly output: unknown } | { readonly error: unknown };
