import type { VNode } from 'preact';
import * as v from 'valibot';
import { gridCount } from '../../../../machines/array/options.ts';
import { gridsOf } from '../../../../machines/array/rules.ts';
import type { ArrayState } from '../../../../machines/array/state.ts';
import type { Seat } from '../../../../machines/shared/seats.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Blocks } from '../Blocks.tsx';
import { gridsOfRival, rivalSchema } from '../challenge-deal.ts';
import english from './messages/both-grids.en.json' with { type: 'json' };
import { Quilts } from './Quilts.tsx';

const t = catalogue(english);

/** The player's grids, with those of the friend who sent the challenge. */
export function BothGrids({ state, rival }: { state: ArrayState; rival: unknown }): VNode {
  const friend: Seat = { kind: 'person', name: t('friend'), avatar: 'guest', profileId: null };
  const grids = [gridsOf(state, 0), v.is(rivalSchema, rival) ? gridsOfRival(rival) : []];
  const both = { ...state, seats: [...state.seats, friend] };
  return <Quilts state={both} grids={grids} count={gridCount(state.options)} Blocks={Blocks} />;
}
