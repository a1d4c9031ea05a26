/** Who can get to the server. With neither field, only this computer. */
export interface Reach {
  /** The address that it listens on. */
  host?: string;
  /** Its address behind a reverse proxy. The path ends in a slash. */
  publicUrl?: URL;
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);

export const isShared = ({ host, publicUrl }: Reach): boolean => host !== undefined || publicUrl !== undefined;

/** A proxy may or may not take the sub-path off. */
export function withoutPrefix({ publicUrl }: Reach, url: string): string {
  const prefix = publicUrl?.pathname ?? '/';
  return url.startsWith(prefix) ? url.slice(prefix.length - 1) : url;
}
