export interface RaceWorld {
  backdrop: string;
}
