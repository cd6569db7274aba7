import { type Reading, rejected } from '../rules/typed-input';
export const backUpEverything = async (): Promise<Reading<string>> => rejected('');
