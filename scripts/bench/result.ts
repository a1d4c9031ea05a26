export interface Result {
  what: string;
  measured: string;
  baseline: string;
  goal: string;
  met: boolean;
}
