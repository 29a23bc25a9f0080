import * as z from 'zod/mini';
import { makeToken } from '../shared/protocol/token.ts';
import { slot } from './storage.ts';

export const nickname = slot('nickname', z.string());

const tokenSlot = slot('token', z.string());

/** One token for the whole browser, so that a reload or a second tab finds the same seat. */
export function seatToken(): string {
  const token = tokenSlot.read() ?? makeToken();
  tokenSlot.write(token);
  return token;
}
