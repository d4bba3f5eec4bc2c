import type { BudgetLimits } from '@tributary/plugin-data-sources-node';
import { z } from 'zod';

/** A replica that has not been heard from for this long has no share. */
const MEMBER_MS = 5000;
/** Requests are counted in this many buckets for each period of a rate limit. */
const BUCKETS = 20;

/** What all replicas know about one integration's budget. */
export const ledgerSchema = z.object({
  members: z
    .record(z.string(), z.object({ slots: z.number(), until: z.number() }))
    .default({}),
  /** Requests that were granted, by the time from which they no longer count. */
  spent: z
    .array(z.object({ count: z.number(), until: z.number() }))
    .default([]),
  pausedUntil: z.number().default(0),
});

export type Ledger = z.infer<typeof ledgerSchema>;

export interface Claim {
  member: string;
  inFlight: number;
  waiting: number;
  /** How many more requests it wants to start under a rate limit. */
  tokens: number;
  pauseMs: number;
}

export interface Share {
  /** How many requests it may have under way. */
  slots: number;
  tokens: number;
  pauseMs: number;
  /** When there are too few tokens: how long until there are more. */
  tokensInMs: number;
}

/** Gives a replica its share of a budget, and notes that in the ledger. */
export function apportion(
  ledger: Ledger,
  { concurrency, rate }: BudgetLimits,
  claim: Claim,
  now: number,
): Share {
  const others = Object.entries(ledger.members).filter(
    ([member, { until }]) => member !== claim.member && until > now,
  );
  const taken = others.reduce((sum, [, { slots }]) => sum + slots, 0);
  const fair = Math.max(1, Math.floor(concurrency / (others.length + 1)));
  const isBusy = claim.inFlight + claim.waiting > 0;
  const slots = isBusy ? Math.max(0, Math.min(fair, concurrency - taken)) : 0;
  ledger.members = Object.fromEntries(others);
  if (isBusy) {
    // It holds what it has under way until it reports that as done.
    const held = Math.max(slots, claim.inFlight);
    ledger.members[claim.member] = { slots: held, until: now + MEMBER_MS };
  }

  ledger.pausedUntil = Math.max(ledger.pausedUntil, now + claim.pauseMs);
  const pauseMs = ledger.pausedUntil - now;
  ledger.spent = ledger.spent.filter(({ until }) => until > now);
  if (!rate || pauseMs > 0) {
    return { slots, pauseMs, tokens: 0, tokensInMs: 0 };
  }

  const left = ledger.spent.reduce(
    (sum, { count }) => sum - count,
    rate.requests,
  );
  const wanted = Math.min(claim.tokens, slots);
  const tokens = Math.max(0, Math.min(wanted, left));
  const bucket = rate.perMs / BUCKETS;
  // A little longer than the period, since a request starts after its grant.
  const until = Math.ceil((now + rate.perMs) / bucket + 0.5) * bucket;
  const last = ledger.spent.at(-1);
  if (last?.until === until) {
    last.count += tokens;
  } else if (tokens > 0) {
    ledger.spent.push({ count: tokens, until });
  }
  const tokensInMs = tokens < wanted ? ledger.spent[0].until - now : 0;
  return { slots, pauseMs, tokens, tokensInMs };
}
