export { podiumTune } from './podium.ts';
export { raceTune } from './race.ts';
export { waitingTune } from './waiting.ts';
