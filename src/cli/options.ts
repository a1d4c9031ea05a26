export const DEFAULT_PORT = 2910;

export interface ServeOptions {
  port?: number;
  data?: string;
  open: boolean;
}

export interface ScoresOptions {
  file?: string;
  data?: string;
  json?: boolean;
}
